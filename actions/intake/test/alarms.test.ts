import { stormIssue } from '@slipway/core';
import { expect, test } from 'vitest';
import { arrivingLogs } from '../src/alarms/errands.ts';
import { alarmDesk, firing, resolved } from './alarm-desk.ts';

const DAY = 24 * 60;

test('two jobs at once make one incident', async () => {
  const world = await alarmDesk({}, { overlap: true });
  const jobs = [await world.queue([firing('a'), resolved('unknown')]), await world.queue([firing('a')])];
  await Promise.all(jobs.map(({ work }) => work()));
  expect(world.titles()).toEqual(['Alarm: Alarm a']);
  expect(world.task().source).toEqual({ kind: 'alarm', via: 'alertmanager' });
  expect(world.said()).toEqual([expect.stringContaining('reported 2 times')]);
});

test('a flood is one comment, a resolve is noted once, and an alarm that outlasts its fix by a day opens another', async () => {
  const world = await alarmDesk();
  await world.job([firing('a'), firing('a')]);
  await world.job([firing('a'), firing('a')]);
  expect(world.statuses('issues/update-comment')).toEqual([]);
  world.intercept('issues/create-comment', () => ({ status: 502, afterEffect: true }), { times: 1 });
  expect((await world.job([resolved('a')])).faults).toHaveLength(1);
  await world.job([resolved('a')]);
  expect(world.said()).toEqual([expect.stringContaining('reported 4 times'), expect.stringContaining('stays open')]);

  await world.job([firing('a')]);
  world.wait(DAY - 5);
  await world.job([firing('a')]);
  world.people.closeIssue(1);
  world.wait(10);
  await world.job([firing('a')]);
  expect(world.titles()).toHaveLength(1);
  world.issue(1).closedAt = new Date(Date.now() - (DAY + 1) * 60_000).toISOString();
  await world.job([firing('a')]);
  expect(world.issue(2).body).toMatch(/^[^\\]*since issue 1 was closed[^\\]*It is slow/);
});

test('a job that dies after it has opened an issue leaves no twin, and a failing incident holds up no other', async () => {
  const world = await alarmDesk();
  const dying = await world.queue([firing('a')]);
  let isDead = false;
  const hasHung = new Promise<void>((resolve) => {
    dying.desk.control.api.hook.after('request', (_, { url }) => {
      if (isDead || !url.endsWith('/dispatches')) return;
      isDead = true;
      resolve();
      return new Promise(() => undefined);
    });
  });
  void dying.work();
  await hasHung;
  dying.run.finish('failure');

  world.intercept('issues/create', ({ body }) =>
    JSON.stringify(body).includes('Alarm b') ? { status: 422 } : undefined,
  );
  const { faults, inbox } = await world.job([firing('b'), firing('c')]);
  expect(world.titles()).toEqual(['Alarm: Alarm a', 'Alarm: Alarm c']);
  expect(faults).toHaveLength(1);
  expect(inbox.incidents.all.map(({ stage }) => stage)).toEqual(['filed', 'admitted', 'filed']);
});

test('only an alarm that is back after its issue was dealt with opens another, and old ones are forgotten', async () => {
  const world = await alarmDesk();
  const keys = ['open', 'dropped', 'goes on', 'recurs'];
  await world.job([...keys.map(firing), ...['open', 'dropped', 'recurs'].map(resolved)]);
  world.people.closeIssue(2, { reason: 'not_planned' });
  for (const issue of [3, 4]) world.people.closeIssue(issue);
  world.wait(65);
  await world.job(keys.map(firing));
  expect(world.titles().slice(4)).toEqual(['Alarm: Alarm recurs']);
  expect(world.task(5).ask.body).toContain('since issue 4 was closed');
  expect([1, 2, 3].map((issue) => world.said(issue).length)).toEqual([2, 1, 1]);
  expect(world.said(3)[0]).toContain('If production has the fix by now');

  world.wait(31 * DAY);
  const { inbox } = await world.job();
  expect(inbox.incidents.all.map(({ issue }) => issue)).toEqual([1, 5]);
});

test('a storm is one issue that starts no agent, and is closed when what still fires has its incident', async () => {
  const world = await alarmDesk({ alarms: { perHour: 1 } });
  world.intercept('issues/create', ({ body }) =>
    JSON.stringify(body).includes('storm') ? { status: 502, afterEffect: true } : undefined,
  );
  await world.job(['a', 'b'].map(firing));
  expect(stormIssue((await world.job([firing('c'), resolved('c')])).inbox)).toBe(2);
  expect(world.issue(2)).toMatchObject({
    labels: [],
    body: expect.stringMatching(/^<!-- slipway:report.*`Alarm b` waits.*`Alarm c` has stopped/s),
  });
  expect(world.dispatched).toEqual(['task 1']);

  world.wait(65);
  expect(stormIssue((await world.job()).inbox)).toBeNull();
  expect(world.titles()).toEqual(['Alarm: Alarm a', 'A storm of alarms', 'Alarm: Alarm b']);
  expect(world.issue(2)).toMatchObject({ state: 'closed', body: expect.stringContaining('`Alarm b` is now #3') });
});

test('an incident waits for its logs, and is filed without them if their job fails, dies or takes too long', async () => {
  const world = await alarmDesk({ alarms: { logs: 'true' } });
  expect((await world.job([firing('fails')], { hasRunners: false })).wantsRun).toBe(true);
  const { control } = await world.job();
  const dies = await world.job([firing('dies')]);
  await world.job([firing('hangs')]);
  expect(world.titles()).toEqual([]);

  dies.run.finish('cancelled');
  await world.job(await arrivingLogs(control, { logs: { result: 'failure', outputs: {} } }), { hasRunners: false });
  expect(world.titles()).toEqual(['Alarm: Alarm fails', 'Alarm: Alarm dies']);
  world.wait(15);
  await world.job();
  expect(world.issue(1).body).toContain('There are no logs. The job that reads them failed');
  expect(world.issue(3).body).toContain('had not answered after 15 minutes');
});

test('where Slipway deploys production, an alarm that is back before the release of its fix opens no twin', async () => {
  const world = await alarmDesk({ production: { deploy: 'true', health: 'true' }, alarms: { trust: 'alertmanager' } });
  await world.job([firing('a'), resolved('a')]);
  await world.work(1);
  await world.ship();
  expect([world.task().state, world.issue().state]).toEqual(['merged', 'closed']);
  world.wait(65);
  await world.job([firing('a'), resolved('a')]);
  expect(world.titles()).toHaveLength(1);

  world.git('tag', 'v1.0.0', world.tip());
  world.wait(65);
  await world.job([firing('a')]);
  expect(world.titles()).toHaveLength(2);
});
