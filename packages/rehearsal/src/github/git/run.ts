import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';

/** None of this machine's git settings, hooks or credentials apply. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  LC_ALL: 'C',
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_LITERAL_PATHSPECS: '1',
};

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

/** Synchronous, so that no request sees half of another's change. Exit code 1 is git's "no", and gives undefined. */
export function askGit(dir: string, args: readonly string[], { input, env }: GitOptions = {}): string | undefined {
  const result = spawnSync('git', ['-C', dir, ...args], {
    input,
    env: { ...GIT_ENV, ...env },
    encoding: 'utf8',
    maxBuffer: 256 * 1024 * 1024,
  });
  if (result.error) throw result.error;
  if (result.status === 1) return undefined;
  if (result.status !== 0) throw new Error(`git ${args[0]} failed: ${result.stderr.trim()}`);
  return result.stdout.replace(/\n$/, '');
}

export function runGit(dir: string, args: readonly string[], options?: GitOptions): string {
  const output = askGit(dir, args, options);
  if (output === undefined) throw new Error(`git ${args.join(' ')} failed.`);
  return output;
}
