import { expect, test } from 'vitest';
import { CONFIG_PATH, configText } from '../../../test/support/repository.ts';
import { bench } from './bench.ts';

test('pitfall 32: it resumes a dead run once, leaves a live one and a person alone, and finds a lost label', async () => {
  const hub = await bench();
  const [dead, live, lost] = [hub.ask(), hub.ask(), hub.ask()];
  const held = await hub.propose({ files: { 'AGENTS.md': 'x\n' } });
  hub.people.openIssue({ title: 'Theirs', labels: ['agent'], by: 'outsider' });
  (await hub.claim(dead)).die();
  await hub.claim(live);
  const untouched = [hub.task(live), hub.task(held)];

  await hub.ship();
  await hub.ship();
  expect(hub.dispatched).toEqual([`task ${dead}`, `task ${lost}`]);
  expect([hub.task(live), hub.task(held)]).toEqual(untouched);
});

test('pitfall 34: a sweep over resting tasks makes no more requests for six than for three, and waits out a rate limit', async () => {
  const hub = await bench();
  const requests = [];
  for (let round = 0; round < 2; round += 1) {
    for (let task = 0; task < 3; task += 1) await hub.propose({ until: 'triage', ending: 'cancelled' });
    const before = hub.state.requests.length;
    await hub.ship();
    requests.push(hub.state.requests.length - before);
  }
  expect(requests).toEqual([4, 4]);

  const issue = hub.ask();
  const limited = {
    status: 403,
    message: 'You have exceeded a secondary rate limit.',
    headers: { 'retry-after': '1' },
  };
  hub.intercept('repos/get-collaborator-permission-level', () => limited, { times: 1 });
  await hub.ship();
  expect(hub.task(issue).state).toBe('working');
});

test('pitfall 34: tasks that wait for their checks cost one request together, until one of those checks changes', async () => {
  const hub = await bench();
  const issues = [await hub.propose(), await hub.propose()];
  for (const issue of issues)
    hub.people.postCheckRun({ ref: hub.task(issue).branch, name: 'test', conclusion: 'cancelled' });
  await hub.ship();
  await hub.ship();
  const before = hub.state.requests.length;
  await hub.ship();
  expect(hub.state.requests.slice(before).map(({ operation }) => operation)).toEqual(['graphql', 'graphql', 'graphql']);

  hub.people.postCheckRun({ ref: hub.task(issues[1]).branch, name: 'test', conclusion: 'success' });
  await hub.ship();
  expect(issues.map((issue) => hub.task(issue).state)).toEqual(['needs-human', 'merged']);
});

test('pitfall 47: a job that no runner takes has its run cancelled, and one notice names the labels', async () => {
  const hub = await bench({ config: { queueTimeout: '1h' } });
  hub.ask();
  const { run, publish } = await hub.claim();
  run.queueJob('builder', ['self-hosted', 'macOS']);
  run.onCancel(() => run.skipJob('builder', 'cancelled'));
  await hub.ship();
  expect(hub.statuses('actions/cancel-workflow-run')).toEqual([]);

  hub.github.age(120);
  hub.people.commit({ files: { [CONFIG_PATH]: configText({ queueTimeout: '0.001s' }) } });
  await hub.ship();
  expect(hub.statuses('actions/cancel-workflow-run')).toEqual([202]);
  await publish({ until: 'test-writer' }, 'cancelled');
  await hub.ship();
  expect(hub.notices()).toEqual([expect.stringMatching(/No runner took the job `builder`.*`self-hosted`, `macOS`/)]);
});
