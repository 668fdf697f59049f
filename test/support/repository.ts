/** The smallest repository that Slipway can work on. Its only branch is `trunk`, so nothing can count on `main`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';

export const BRANCH = 'trunk';
export const CONFIG_PATH = '.github/slipway.yml';
export const TEST_COMMAND = 'node --test --test-reporter=junit --test-reporter-destination="$SLIPWAY_JUNIT"';

export interface Repository {
  /** Keys laid over a config that has only `tests`. */
  config?: object;
  /** Laid over the repository's own files. */
  files?: Record<string, string>;
  /** It has no config and no code. */
  blank?: boolean;
}

export function configText(config: object = {}) {
  return stringify({ tests: { run: TEST_COMMAND }, ...config });
}

export function makeRepository(dir: string, { config, files, blank }: Repository) {
  const own = { [CONFIG_PATH]: configText(config), 'src/greet.mjs': "export const greet = () => 'Hello';\n" };
  const all = { ...(blank ? { 'README.md': '# Shop\n' } : own), ...files };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  git(dir, 'init', '--template=', `--initial-branch=${BRANCH}`);
  git(dir, 'add', '--all');
  git(dir, 'commit', '--message', 'Begin');
  return dir;
}

/** None of this machine's git settings apply. */
export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

export function gitBytes(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];
  return execFileSync('git', [...identity, ...args], { cwd, env: GIT_ENV, stdio: 'pipe' });
}

export function git(cwd: string, ...args: string[]) {
  const output = gitBytes(cwd, ...args);
  return output.toString().trim();
}
