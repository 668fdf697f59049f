import { describe, expect, test } from 'vitest';
import { type Bench, bench, STAGING } from './bench.ts';

const ONCE = { times: 1 };

async function rejectThreeTimes(hub: Bench) {
  hub.ask();
  for (let round = 1; round <= 3; round += 1) await hub.work(1, { verdict: 'reject' });
}

test('nothing is made twice when GitHub does it and the answer is lost', async () => {
  const hub = await bench({ config: STAGING });
  for (const operation of ['issues/create-comment', 'pulls/create', 'pulls/merge', 'repos/create-deployment']) {
    hub.intercept(operation, () => ({ status: 502, afterEffect: true }), ONCE);
  }
  await hub.propose();

  expect((await hub.ship()).deploy).toMatchObject({ issue: 1, sha: hub.tip() });
  expect(hub.comments()).toHaveLength(1);
  expect(hub.state.pulls).toHaveLength(1);
  expect(hub.statuses('pulls/merge')).toEqual([502]);

  await hub.record(1, { sha: hub.tip(), answer: hub.tip(), failure: null });
  expect(hub.state.deployments).toMatchObject([{ statuses: [{ state: 'success' }] }]);
});

test('a server error or a rate limit is waited out, and not taken for a refusal', async () => {
  const hub = await bench();
  const limited = { status: 403, message: 'You have exceeded a secondary rate limit', headers: { 'retry-after': '1' } };
  hub.intercept('repos/get-collaborator-permission-level', () => limited, ONCE);
  for (const operation of ['graphql', 'git/push', 'pulls/create', 'pulls/merge']) {
    hub.intercept(operation, () => ({ status: 503 }), ONCE);
  }
  await hub.propose();
  await hub.ship();

  expect(hub.task().state).toBe('merged');
  expect(hub.notices()).toEqual([]);
});

test('a glitch of git as a job begins loses neither the labelling nor the work', async () => {
  const hub = await bench();
  const glitch = () => hub.intercept('git/fetch', () => ({ status: 502 }), ONCE);
  hub.ask();

  glitch();
  const run = await hub.claim();
  glitch();
  await run.publish();
  glitch();
  await hub.ship();

  expect(hub.task().state).toBe('merged');
});

test('the sweep finishes what a job left when it died after saving', async () => {
  const hub = await bench();
  hub.intercept('checks/create', () => ({ status: 401 }), ONCE);
  await expect(hub.propose()).rejects.toMatchObject({ status: 401 });
  hub.intercept('issues/update', () => ({ status: 401 }), ONCE);
  expect((await hub.ship()).failed).toEqual([1]);
  await hub.ship();

  expect(hub.issue()).toMatchObject({ state: 'closed', labels: ['agent', 'agent:merged'] });
  expect(hub.refs()).toEqual(['refs/heads/trunk', 'refs/slipway/done/1', 'refs/slipway/repo']);
});

describe('when GitHub refuses', () => {
  test('the pull request, one notice names the setting, and the task goes on once it is set', async () => {
    const hub = await bench();
    const allow = hub.intercept('pulls/create', () => ({ status: 403, message: 'Actions is not permitted' }));
    await hub.propose();
    await hub.ship();

    expect(hub.notices()).toEqual([expect.stringContaining('Allow GitHub Actions to create')]);

    allow();
    await hub.ship();
    expect(hub.task().state).toBe('merged');
  });

  test("the merge, one notice gives GitHub's words", async () => {
    const hub = await bench();
    hub.intercept('pulls/merge', () => ({ status: 405, message: 'At least 1 approving review is required' }));
    await hub.propose();
    await hub.ship();
    await hub.ship();

    expect(hub.notices()).toEqual([expect.stringContaining('1 approving review is required')]);
    expect(hub.statuses('pulls/merge')).toEqual([405, 405]);
  });

  test('the line comments, the person is still told, and the findings are in the text', async () => {
    const hub = await bench();
    hub.intercept('pulls/create-review', () => ({ status: 422, message: 'Diff entry is too large' }));
    await rejectThreeTimes(hub);

    expect(hub.notices()).toEqual([expect.stringContaining('The work is in #2')]);
    expect(hub.pull().body).toContain('Too terse.');
  });
});

test('a failed deploy is recorded and reported, is not tried again by itself, and can be asked for again', async () => {
  const hub = await bench({ config: STAGING });
  await hub.propose();
  await hub.ship();
  await hub.record(1, { sha: hub.tip(), answer: 'old', failure: { why: 'Health shows another commit.', log: '' } });

  expect(hub.state.deployments).toMatchObject([{ statuses: [{ state: 'failure' }] }]);
  expect(hub.notices()).toEqual([expect.stringContaining('merged, but staging does not show it')]);
  expect((await hub.ship()).deploy).toBeNull();

  hub.relabel();
  await hub.claim();
  expect((await hub.ship()).deploy).toMatchObject({ issue: 1, sha: hub.tip() });
});
