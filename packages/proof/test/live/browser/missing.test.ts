import { parseConfig, UserError } from '@slipway/core';
import type { StageJob } from '@slipway/workspace';
import { expect, test } from 'vitest';
import { catchLog } from '../../../../workspace/test/printed.ts';
import { repositoryWith } from '../../../../workspace/test/repository.ts';
import { folderWith, timeoutMs } from '../../../../workspace/test/sandbox/fixtures.ts';
import { LiveProof, openProofSite } from '../../../src/index.ts';
import { PLAYWRIGHT } from '../../../src/live/browser/install.ts';

test("pitfall 46: a runner without a browser stops the job, and is not taken for the change's fault", async () => {
  catchLog();
  const repository = repositoryWith({ file: '' });
  const { base } = repository;
  const work = { base, tests: base, head: base };
  const installed = PLAYWRIGHT.map(({ name, version }) => [`slipway/playwright/${version}/node_modules/${name}/a`, '']);
  const configOf = (proof: object, runners = {}) =>
    parseConfig(JSON.stringify({ tests: { run: 'true' }, proof: { start: 'false', ...proof }, runners }));
  const job = {
    git: await repository.job(base, base),
    config: configOf({}),
    toolCache: folderWith(Object.fromEntries(installed)),
    scratch: folderWith(),
    driver: { entry: '/dev/null', folder: folderWith() },
    task: { work },
    made: { work, areas: [] as readonly string[] },
  } as StageJob;
  await using site = await openProofSite(job, work);
  const live = (proof: object, runners = {}) => new LiveProof({ ...job, config: configOf(proof, runners) }, site);
  const browsing = { pages: '/', chromium: 'no-such-browser' };

  await expect(live(browsing).run('sandboxed')).rejects.toThrow(UserError);
  await expect(live(browsing).asCommand()).rejects.toThrow(/no-such-browser.*apt-get install chromium/);

  // Another machine proves the change, or no page is listed, or the browser is the project's own.
  expect(await live(browsing, { proof: 'elsewhere' }).asCommand()).toBeDefined();
  expect(await live({ chromium: 'no-such-browser' }).asCommand()).toBeDefined();
  expect(await live({ ...browsing, chromium: 'node_modules/.bin/browser' }).asCommand()).toBeDefined();
  await site.sandbox.run('install -D /bin/true ~/.local/bin/no-such-browser', { timeoutMs });
  expect(await live(browsing).asCommand()).toBeDefined();
});
