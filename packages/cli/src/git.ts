import { type SpawnSyncReturns, spawnSync } from 'node:child_process';

const LARGEST_OUTPUT = 16 * 1024 * 1024;

/** Runs git in `dir`, and leaves the exit status to the caller. Output past `maxBuffer` bytes is cut off. */
export function runGit(dir: string, args: readonly string[], maxBuffer = LARGEST_OUTPUT): SpawnSyncReturns<string> {
  // GIT_DIR and its kin, as a hook has them, would point git at another repository.
  const { PATH, HOME, XDG_CONFIG_HOME } = process.env;
  // Without the flag, even `git status` writes to the repository.
  return spawnSync('git', ['--no-optional-locks', '-C', dir, ...args], {
    encoding: 'utf8',
    env: { PATH, HOME, XDG_CONFIG_HOME },
    maxBuffer,
  });
}
