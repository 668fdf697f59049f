import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export function git(...args: string[]) {
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).split('\0').filter(Boolean);
}

/** All that is committed, or that `git add` would take. */
export const FILES = git('ls-files', '-z', '--cached', '--others', '--exclude-standard').filter((path) =>
  existsSync(join(ROOT, path)),
);

export function read(path: string) {
  return readFileSync(join(ROOT, path), 'utf8');
}
