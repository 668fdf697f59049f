import { execFileSync } from 'node:child_process';

const LARGEST_OUTPUT = 64 * 1024 * 1024;

/** Runs git in the rehearsal's bare repository, untouched by this machine's git settings. */
export function gitIn(gitDir: string, ...args: string[]): string {
  return execFileSync('git', ['--git-dir', gitDir, ...args], {
    encoding: 'utf8',
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
    maxBuffer: LARGEST_OUTPUT,
    stdio: 'pipe',
  });
}
