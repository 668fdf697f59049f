import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_PATH } from '@slipway/core';
import { stringify } from 'yaml';
import { catchLog } from '../../../packages/workspace/test/printed.ts';
import { repositoryWith } from '../../../packages/workspace/test/repository.ts';
import { folderWith } from '../../../packages/workspace/test/sandbox/fixtures.ts';

/** A build with a file named `broken` never starts, and the one before it goes on answering. */
export const COMMANDS = {
  deploy: [
    'echo $SLIPWAY_SHA $SLIPWAY_VERSION >> "$SITE/deploys"',
    'test -e broken || echo $SLIPWAY_SHA > "$SITE/live"',
  ],
  health: 'cat "$SITE/live"',
  timeout: '1s',
};

export const configFile = (config: object) => ({ [CONFIG_PATH]: stringify({ tests: { run: 'true' }, ...config }) });

/** A repository, and a folder that it deploys to. */
export function siteWith(config: object) {
  catchLog();
  const site = folderWith();
  const repository = repositoryWith(configFile(config));
  const lines = (name: string) =>
    existsSync(join(site, name)) ? readFileSync(join(site, name), 'utf8').trim().split('\n') : [];
  return {
    ...repository,
    env: `SITE=${site}`,
    deploys: () => lines('deploys'),
    runner: async () => ({
      git: await repository.job(),
      scratch: mkdtempSync(join(folderWith(), 'job-')),
      toolCache: folderWith(),
    }),
  };
}
