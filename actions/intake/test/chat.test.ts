import { DAY, shifted } from '@slipway/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PICTURE } from '../../../test/support/picture.ts';
import { chatDesk, MATE, OWNER } from './chat-desk.ts';

const user = OWNER.telegram;
const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));
const photo = { name: 'page.png', content: PICTURE };

test('pitfall 49: a job that dies after it has opened the issue leaves one ask and one reply', async () => {
  const world = await chatDesk();
  world.telegram.write({ user, text: '/work Add a greeting' });
  await world.dieAfter('issues/create');
  expect([world.telegram.waiting, world.told(user)]).toEqual([0, []]);
  expect(await world.job()).toBe(true);
  expect([world.state.issues.length, world.dispatched]).toEqual([1, ['task 1']]);
  expect(world.told(user)).toEqual(like(/^This is now #1/));
  expect(world.log()).not.toContain('greeting');
});

test('a chore that fails holds up later ones for its own task, and no others', async () => {
  const world = await chatDesk();
  const { telegram } = world;
  for (const text of ['/work Add a greeting', '/retry 1', '/stop 1', '/work Add a farewell'])
    telegram.write({ user, text, ...(text === '/retry 1' && { photo }) });
  telegram.fail('getFile');
  expect(await world.job()).toBe(false);
  expect(world.dispatched).toEqual(['task 1', 'task 2']);
});

test('a question that cannot reach its asker goes to the owner', async () => {
  const world = await chatDesk();
  const { telegram } = world;
  telegram.write({ user: MATE.telegram, text: '/work Add a greeting' });
  await world.job();
  telegram.block(MATE.telegram);
  await world.hold({ reason: 'question', message: 'In which language?', awaits: 'answer' });
  telegram.addUser(user);
  expect([await world.job(), await world.job()]).toEqual([false, true]);
  expect(world.told(user)).toEqual(like(/has a question/));
});

test('a person is told if their conversation cannot be handed to the agents', async () => {
  const world = await chatDesk();
  world.telegram.write({ user, text: 'Greet people' });
  expect(await world.job(world.startRun(), { ACTIONS_RUNTIME_TOKEN: '' })).toBe(false);
  expect(world.told(user)).toEqual(like(/could not think that over.*log/));
});

test('a job that faults have made late starts no other, and Slack, once added, is not read from months ago', async () => {
  const world = await chatDesk();
  const now = performance.now.bind(performance);
  const late = vi.spyOn(performance, 'now').mockImplementation(() => now() + DAY);
  onTestFinished(() => late.mockRestore());
  world.telegram.fail('getUpdates');
  await world.job();
  expect(world.statuses('repos/create-dispatch-event')).toEqual([]);

  const yesterday = shifted(new Date().toISOString(), -DAY);
  await world.remember({ readAt: shifted(yesterday, -90 * DAY) });
  await world.job();
  expect([world.statuses('repos/create-dispatch-event'), world.chats().readAt >= yesterday]).toEqual([[204], true]);
});

test('what a fault in one Slack channel has hidden is found later, and the rest only once', async () => {
  const world = await chatDesk({ slack: OWNER.slack });
  const { slack } = world;
  for (const channel of [slack.channel, slack.addChannel({ name: 'other' })])
    slack.write({ user: OWNER.slack, text: `Greet all of ${channel}`, mention: true, channel });
  slack.fail('conversations.history', { error: 'internal_error' });
  await world.job();
  expect(world.state.issues).toHaveLength(1);
  await world.job();
  expect(world.state.issues).toHaveLength(2);
});
