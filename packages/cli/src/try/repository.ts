import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { blankConfig, CONFIG_PATH, type Config, isBlank, parseConfig, UserError } from '@slipway/core';
import { runGit } from '../git.ts';
import type { Subject } from './subject.ts';

const GIT_FATAL = 128;

/** Checks that the user's repository can be rehearsed. It is only read. */
export function inspectRepository(path: string): Subject {
  if (!existsSync(path) || !statSync(path).isDirectory()) {
    throw new UserError(`There is no folder at ${path}. Give --repo the folder of a git repository.`);
  }
  const dir = realpathSync(path);
  const top = runGit(dir, ['rev-parse', '--show-toplevel']);
  if (top.status !== 0) {
    const [reason] = top.stderr.replace(/^fatal: /, '').split('\n');
    throw new UserError(`${path} is not a git checkout (${reason}). Give --repo the folder of one.`);
  }
  if (top.stdout !== `${dir}\n`) {
    throw new UserError(`${path} is a folder inside a repository. Give --repo the top one, ${top.stdout.trim()}.`);
  }
  if (runGit(dir, ['rev-parse', '--verify', 'HEAD^{commit}']).status !== 0) {
    throw new UserError(`${path} has no commits, and only what is committed is rehearsed. Commit your files first.`);
  }
  const hasUncommittedChanges = runGit(dir, ['status', '--porcelain']).stdout !== '';
  return { dir, config: committedConfig(dir), hasUncommittedChanges };
}

function committedConfig(dir: string): Config {
  const { status, stdout } = runGit(dir, ['cat-file', 'blob', `HEAD:${CONFIG_PATH}`]);
  if (status !== GIT_FATAL) return parseConfig(stdout);
  if (existsSync(join(dir, CONFIG_PATH))) {
    throw new UserError(`${CONFIG_PATH} is not committed, and only what is committed is rehearsed. Commit it first.`);
  }
  const paths = runGit(dir, ['ls-tree', '-r', '-z', '--name-only', 'HEAD']).stdout.split('\0').filter(Boolean);
  return isBlank(paths) ? blankConfig() : parseConfig(null);
}
