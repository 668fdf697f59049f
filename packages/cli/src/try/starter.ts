import { execFileSync, type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { STAGING_SCRIPT, STARTER_APP } from '@slipway/starter';
import { inspectRepository } from './repository.ts';
import type { Subject } from './subject.ts';

/** Makes the starter app a git repository in the out folder. */
export function makeStarter(out: string): Subject {
  const dir = join(out, 'basket');
  cpSync(STARTER_APP, dir, { recursive: true });
  // The user's own git settings could ask for a signature or run hooks.
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const author = ['-c', 'user.name=maintainer', '-c', 'user.email=maintainer@example.com'];
  execFileSync('git', ['init', '--quiet', '--initial-branch=main'], { cwd: dir, env });
  execFileSync('git', ['add', '--all'], { cwd: dir, env });
  execFileSync('git', [...author, 'commit', '--quiet', '--message=Start Basket'], { cwd: dir, env });

  const staging = join(out, 'staging');
  const run = (command: 'health' | 'stop'): SpawnSyncReturns<string> =>
    spawnSync(process.execPath, [STAGING_SCRIPT, command], {
      env: { STAGING_DIR: staging },
      encoding: 'utf8',
      timeout: 10_000,
    });

  return {
    ...inspectRepository(dir),
    staging: {
      env: `STAGING_DIR=${staging}`,
      health: (): string | undefined => run('health').stdout.trim() || undefined,
      takeDown(): void {
        run('stop');
        rmSync(staging, { recursive: true, force: true });
      },
    },
  };
}
