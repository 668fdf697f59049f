import { execFileSync } from 'node:child_process';

const LARGEST_OUTPUT = 1024 * 1024 * 1024;

/** Runs git in the rehearsal's bare repository, untouched by this machine's git settings. */
export function gitBytes(gitDir: string, ...args: string[]): Buffer {
  return execFileSync('git', ['--git-dir', gitDir, ...args], {
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
    maxBuffer: LARGEST_OUTPUT,
    stdio: 'pipe',
  });
}

export function gitIn(gitDir: string, ...args: string[]): string {
  return gitBytes(gitDir, ...args).toString();
}
