import { expect, test } from 'vitest';
import { bench, STAGING } from './bench.ts';

test('pitfall 20: where signatures are required, every commit is signed, through a draft and a newer base', async () => {
  const hub = await bench();
  hub.people.protect({ signatures: true, through: 'ruleset' });
  await hub.propose({ files: { 'bin/go.sh': 'true\n' }, until: 'builder', ending: 'cancelled' });
  expect(hub.pull().draft).toBe(true);
  hub.people.commit({ files: { 'other.txt': 'other\n' } });
  hub.people.comment(1, '/retry');
  expect(await hub.work()).toEqual(['verify', 'reviewer']);

  const commits = hub.git('rev-list', `${hub.tip()}..${hub.pull().head.sha}`).split('\n');
  expect(commits.filter((sha) => !hub.github.isSigned(sha))).toEqual([]);
  await hub.ship();
  expect(hub.git('ls-tree', 'HEAD', 'bin/go.sh')).toMatch(/^100755/);
  expect(hub.refs()).toEqual(['refs/heads/trunk', 'refs/slipway/done/1', 'refs/slipway/repo']);
});

test('a review that the rules ask for is waited for without verifying again, and a merge commit serves where squashing is off', async () => {
  const hub = await bench();
  hub.people.protect({ approvals: 1 });
  hub.people.allowMergeMethods(['merge']);
  await hub.propose();
  hub.people.commit({ files: { 'other.txt': 'other\n' } });
  await hub.ship();
  expect([hub.task().state, hub.notice()]).toEqual(['needs-human', expect.stringContaining('ask for a review')]);

  hub.people.review(2, 'APPROVE');
  await hub.ship();
  await hub.work();
  await hub.ship();
  expect(hub.task().merge).toMatchObject({ sha: hub.tip(), verified: true });
});

test('pitfall 38: a merge queue is entered once, is shown the evidence, and nothing follows until it lands', async () => {
  const hub = await bench({ app: true, config: STAGING });
  hub.people.protect({ mergeQueue: true });
  await hub.propose();
  expect([(await hub.ship()).deploy, (await hub.ship()).deploy]).toEqual([null, null]);
  expect(hub.log().match(/enter the merge queue/g)).toHaveLength(1);
  expect([hub.task().state, hub.issue().state, hub.statuses('pulls/merge')]).toEqual(['in-review', 'open', []]);

  hub.people.runQueue();
  expect(hub.checks(hub.tip())).toMatchObject({ 'Slipway verify': 'success', 'Slipway review': 'success' });
  expect((await hub.ship()).deploy).toMatchObject({ issue: 1, sha: hub.tip() });
});

test('a pull request that the queue ejects goes to a person, and one that is stopped leaves the queue', async () => {
  const hub = await bench({ app: true });
  hub.people.protect({ mergeQueue: true });
  await hub.propose();
  await hub.ship();
  hub.people.runQueue('failure');
  await hub.ship();
  expect(hub.notices()).toEqual([expect.stringContaining('left the merge queue')]);

  hub.people.comment(1, '/retry');
  await hub.ship();
  expect(hub.task().queued).not.toBeNull();
  hub.people.comment(1, '/stop');
  await hub.claim();
  expect([hub.people.runQueue(), hub.task().state]).toEqual([undefined, 'paused']);
});

test('without an App, a merge queue is left to a person', async () => {
  const hub = await bench();
  hub.people.protect({ mergeQueue: true });
  await hub.propose();
  await hub.ship();
  expect([hub.people.runQueue(), hub.notice()]).toEqual([undefined, expect.stringContaining('GitHub App')]);
});

test.each([
  [true, 'merged'],
  [false, 'needs-human'],
])('a workflow is pushed only after approval, and only by an App: %s', async (app, state) => {
  const hub = await bench({ app });
  await hub.propose({ files: { '.github/workflows/new.yml': 'on: schedule\n' } });
  await hub.ship();
  expect(hub.state.pulls).toEqual([]);

  hub.people.comment(1, '/approve');
  await hub.claim();
  await hub.ship();
  expect([hub.task().state, hub.state.pulls.length]).toEqual([state, Number(app)]);
});

test("pitfall 7: a fork's pull request from a branch of the same name is never merged", async () => {
  const hub = await bench();
  await hub.propose();
  const fork = hub.people.openForkPull({
    head: hub.task().branch,
    title: 'Mine',
    body: hub.pull().body,
    files: { 'src/1.txt': 'fork\n' },
  });
  await hub.ship();
  expect(hub.file('src/1.txt')).toBe('built\n');
  expect(hub.state.pulls.find(({ number }) => number === fork)?.merged).toBeNull();
});
