import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rehearse } from '../support/rehearse.ts';
import { scratch } from '../support/scratch.ts';
import { UNTESTED, write } from '../support/task.ts';

const CALLER = 'slipway-production.yml';
const SECOND = 'Break production';

test('a person releases, a bad release rolls back, and nobody else can start one', async () => {
  using site = scratch();
  await using world = await rehearse({
    deploy: true,
    secrets: { STAGING_ENV: `SITE=${site.dir}`, PRODUCTION_ENV: `LIVE=${site.dir}` },
    config: {
      staging: { deploy: 'echo $SLIPWAY_SHA > "$SITE/staged"', health: 'cat "$SITE/staged"' },
      production: {
        deploy: ['echo $SLIPWAY_VERSION >> "$LIVE/deploys"', 'grep -qr BROKEN src || echo $SLIPWAY_SHA > "$LIVE/live"'],
        health: 'cat "$LIVE/live"',
        timeout: '5s',
      },
    },
    scripts: { [SECOND]: { triage: UNTESTED, builder: [{ run: write('src/notes.txt', 'BROKEN') }] } },
  });
  const { people, state, driver, github } = world;
  const read = (name: string) => readFileSync(join(site.dir, name), 'utf8').trim();
  const thread = people.openIssue({ title: 'Releases' });
  const answer = () => world.comments(thread).at(-1)?.body;
  const newestFailure = () => driver.runs.findLast(({ conclusion }) => conclusion === 'failure')?.id ?? 0;

  world.ask();
  await world.rest();
  const first = world.tip();
  expect(read('staged')).toBe(first);

  // The others come while the release runs, and none of them gets as far as the line.
  people.add('helper[bot]', { role: 'write', bot: true });
  const allowPushes = github.intercept('git/push', () => ({ status: 503 }));
  people.comment(thread, 'Looks good.\n\n/release major');
  people.comment(thread, '/release', { by: 'outsider' });
  people.comment(thread, '/release', { by: 'helper[bot]' });
  await people.dispatch(CALLER, { by: 'helper[bot]' });
  people.editComment(people.comment(thread, 'Soon.'), '/release');
  await world.rest();
  const doors = world.jobs('door').map((job) => job.log());
  expect(doors.join()).toContain('`outsider` has no write access');
  expect(doors.join()).toContain('`helper[bot]` is not a person');
  expect(world.jobs('gate')).toHaveLength(1);
  expect(world.comments(thread)).toHaveLength(1);
  expect(answer()).toMatch(/v1\.0\.0 .* is in production[\s\S]*not complete[\s\S]*The tag/);
  expect(state.requests.filter(({ operation }) => operation === 'repos/create-release')).toEqual([]);

  // The record alone is run again, and one of GitHub's answers is lost.
  allowPushes();
  github.intercept('repos/create-release', () => ({ status: 502, afterEffect: true }), { times: 1 });
  driver.rerun(newestFailure(), 'failed');
  await world.rest();
  expect(answer()).not.toContain('not complete');
  expect([read('live'), world.git('rev-parse', 'v1.0.0')]).toEqual([first, first]);
  expect(state.releases).toMatchObject([{ tag: 'v1.0.0', body: expect.stringContaining(first.slice(0, 7)) }]);

  await people.dispatch(CALLER);
  await world.rest();
  expect(world.job('gate').summary).toContain('already released');

  const issue = world.ask(SECOND);
  await world.rest();
  expect(world.task(issue)).toMatchObject({ state: 'staged', hold: null });
  const second = world.tip();
  people.comment(thread, '/release');
  await world.rest();
  expect(answer()).toMatch(/v1\.0\.1 .* failed, and production is rolled back to v1\.0\.0/);

  for (const jobs of ['failed', 'all'] as const) {
    driver.rerun(newestFailure(), jobs);
    await world.rest();
    expect(answer()).toContain('A re-run never deploys');
  }
  expect(read('deploys').split('\n')).toEqual(['1.0.0', '1.0.1', '1.0.0']);
  expect(world.git('tag')).toBe('v1.0.0');
  expect(state.releases).toHaveLength(1);
  expect(state.deployments.filter(({ environment }) => environment === 'production')).toMatchObject([
    { sha: first, statuses: expect.arrayContaining([expect.objectContaining({ state: 'success' })]) },
    { sha: second, statuses: [{ state: 'failure' }] },
  ]);
}, 900_000);
