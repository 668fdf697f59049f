/** Messages that look as if they were meant for something else. */
import { describe, expect, test } from 'vitest';
import {
  afterFailure,
  type Hold,
  handOver,
  shifted,
  undeliverable,
  untaggedAmong,
  waitingConversations,
  withoutOld,
  wordingOf,
} from '../../src/index.ts';
import { asked, DRAFT, HELD, inThread, message, QUESTION, room, shape, TELEGRAM, the } from '../support/chat.ts';
import { freshTask, mergedTask, minute, passedTask } from '../support/tasks.ts';

const PLAN: Hold = { reason: 'plan-approval', message: '' };
const DM = { channel: 'DOWNER', direct: true, mentioned: false };
const DAY = 86_400_000;

describe("a team's talk in a task's thread", () => {
  test('is no answer to a question that came later', () => {
    const world = asked();
    const talk = [world.write('Lunch?', inThread), world.write('Pizza', inThread)];
    world.becomes(handOver(freshTask(), QUESTION));
    world.poll(...talk.slice(0, 1));
    world.post();
    world.poll(...talk);
    expect(world.chats.chores).toEqual([]);
  });

  test.each([
    ['an answer', freshTask({ state: 'answered', answer: { text: 'Hi.', sources: [], sha: '', duplicateOf: null } })],
    ['a plan', handOver(freshTask(), PLAN)],
    ['a hold', handOver(passedTask(), HELD)],
  ])('sets no agent going under %s, which says that a mention does', (_, task) => {
    const world = asked();
    world.becomes(task);
    expect(world.read()[0]).toContain('mention me');
    world.say('I wonder what the others think', inThread);
    expect(world.chats.chores).toEqual([]);
    world.say('And in French?', { thread: '1' });
    expect(world.chats.chores).toMatchObject([{ kind: 'pass-on' }]);
  });

  test('does not have a plan made anew for a yes', () => {
    const world = asked();
    world.becomes(handOver(freshTask(), PLAN));
    world.post();
    world.say('Go ahead', { thread: '1' });
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringContaining('approve')]]);
  });

  test.each([{ thread: '1' }, DM, TELEGRAM])('asks for nothing with thanks: %j', (where) => {
    const world = asked();
    world.becomes(mergedTask());
    world.say('Great, thanks!', where);
    expect([world.chats.chores, world.chats.conversations]).toEqual([[], []]);
  });
});

describe('two tasks in one thread', () => {
  function both(first: Hold, second?: Hold) {
    const world = asked();
    world.say('Add a farewell too', { thread: '1' });
    world.file(freshTask({ issue: 2 }));
    world.becomes(handOver(passedTask(), first));
    if (second) world.becomes(handOver(passedTask({ issue: 2 }), second));
    world.post();
    return world;
  }

  test('an answer reaches the one that has asked', () => {
    const world = both(QUESTION);
    world.say('French', inThread);
    expect(world.chats.chores).toMatchObject([{ issue: 1 }]);
  });

  test('an approval has to name one, and can', () => {
    const world = both(HELD, HELD);
    world.say('approve', inThread);
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringContaining('Which task')]]);
    world.say('approve 1', inThread);
    expect(world.chats.chores).toMatchObject([{ issue: 1, command: 'approve' }]);
  });
});

describe.each([
  ['Telegram', TELEGRAM],
  ['Slack', DM],
])('an answer on %s that is no reply', (_, where) => {
  function unsure() {
    const world = room();
    world.say('/work Add a greeting', where);
    world.file(freshTask());
    world.becomes(handOver(freshTask(), QUESTION));
    world.post();
    world.poll(world.write('French', where), world.write('or Dutch', where));
    expect([world.chats.chores, world.chats.conversations]).toEqual([[], []]);
    expect(world.read()).toEqual([expect.stringContaining('Is this your answer to #1')]);
    return world;
  }

  test('is passed on at a yes', () => {
    const world = unsure();
    world.say('yes', where);
    expect(world.chats.chores).toMatchObject([{ issue: 1, message: { text: 'French\n\nor Dutch' } }]);
  });

  test('is a new ask at a no, as is the next message', () => {
    const world = unsure();
    for (const text of ['no', 'Add a farewell']) world.say(text, where);
    const { chores, conversations, offers } = world.chats;
    const texts = [...chores.map(({ message }) => message), ...conversations.flatMap(({ turns }) => turns)];
    expect([texts.map(({ text }) => text), offers]).toEqual([['French\n\nor Dutch', 'Add a farewell'], []]);
  });
});

describe('a yes', () => {
  test("to the shaper's question publishes no earlier message", () => {
    const world = room({ isPrivate: false });
    world.say('/work Bill ACME twice', TELEGRAM);
    world.post();
    world.say('Greet people', TELEGRAM);
    shape(world, null, false);
    world.post();
    world.say('yes', TELEGRAM);
    expect([world.chats.chores, waitingConversations(world.chats).length]).toEqual([[], 1]);
  });

  test("after a task's question files no earlier draft, unless it is a reply to that", () => {
    const world = room();
    world.say('/work Add a greeting', TELEGRAM);
    world.file(freshTask());
    world.say('Greet people', TELEGRAM);
    shape(world, DRAFT);
    world.becomes(handOver(freshTask(), QUESTION));
    const [, draft] = world.post();
    world.say('yes', TELEGRAM);
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringContaining('more than one')]]);
    world.say('yes', { ...TELEGRAM, thread: draft?.id });
    expect(world.chats.chores).toMatchObject([{ draft: DRAFT }]);
  });

  test('is not an "ok" that may be for a colleague', () => {
    const world = room({ isPrivate: false });
    world.say('Bill ACME twice');
    world.post();
    world.say('ok', inThread);
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringContaining('reply yes')]]);
  });
});

describe('a public repository', () => {
  test('gets the ask as it stood at the yes', () => {
    const world = room({ isPrivate: false });
    const ask = world.say('Bill ACME only once');
    world.post();
    const thread = [
      { ...ask, text: 'Bill customers only once', editedAt: minute(21) },
      world.say('On phones too', inThread),
      world.say('yes', inThread),
      world.say('Between us, ACME is leaving', inThread),
    ];
    const chore = the(world.chats.chores.find((chore) => chore.kind === 'file'));
    expect(wordingOf(chore, thread, world.chat, false)).toMatchObject({
      title: 'Bill customers only once',
      body: 'Bill customers only once\n\nOn phones too',
    });
  });

  test('gets no forwarded message that an edit has added', () => {
    const ask = message();
    const chore = { kind: 'file' as const, message: ask, login: 'owner', draft: null, agreed: true, tries: 0 };
    const edited = { ...ask, text: 'Between us', secondHand: true, editedAt: minute(21) };
    expect(wordingOf(chore, [edited], room().chat, false).body).toBe(ask.text);
  });

  test('gets no forwarded message, whose writer has not agreed', () => {
    const world = asked('UMATE', { isPrivate: false });
    world.becomes(handOver(freshTask(), QUESTION));
    world.post();
    world.say('Between us, use French', { sender: 'UMATE', secondHand: true, thread: '1' });
    world.say('Between us, we are broke', { secondHand: true });
    expect(world.read()).toEqual(Array(2).fill(expect.stringContaining('your own words')));
    expect(JSON.stringify(world.chats)).not.toContain('Between us');
  });
});

test('more words under a direct message that is yet to be filed make no second ask', () => {
  const world = room({ isPrivate: false });
  world.say('Add a greeting', DM);
  world.say('In French', { ...DM, thread: '1' });
  expect(world.chats.offers).toHaveLength(1);
});

test('what somebody wrote before they were listed stays unheard, since they were told to write again', () => {
  const world = room();
  const { people } = world.chat;
  const early = ['Add a greeting', 'Hello?'].map((text) => world.say(text, { sender: 'UNEW' }));
  people.newcomer = { slack: 'UNEW' };
  world.poll(...early);
  expect(world.chats.chores).toEqual([]);
});

test('a notice that the chat refuses is made again, for when the owner has mended that', () => {
  const world = room();
  const task = handOver(passedTask(), HELD);
  world.becomes(task);
  world.chats = undeliverable(world.chats, the(world.chats.outbox[0]));
  world.becomes(task);
  expect(world.read()).toEqual([expect.stringContaining('change to approve')]);
});

test('a sweep that has been off for a month proposes nothing stale', () => {
  const { chats, chat, now } = room();
  const later = shifted(now, 30 * DAY);
  const messages = [DAY, 29.9 * DAY].map((since) => message({ mentioned: false, at: shifted(now, since) }));
  expect(untaggedAmong(messages, chats, chat, true, later)).toEqual(messages.slice(1));
});

test('an asker is remembered for a month after their task has ended, however long it took', () => {
  const { chats, now } = asked();
  const task = mergedTask({ updatedAt: shifted(now, 40 * DAY) });
  const kept = (days: number) => withoutOld(chats, new Set(), shifted(now, days * DAY), [task]).followers.length;
  expect([kept(41), kept(71)]).toEqual([1, 0]);
});

test('the sender of a chore that keeps failing is told once that it waits', () => {
  const world = room();
  world.say('Add a greeting');
  for (let tries = 0; tries < 5; tries += 1)
    world.chats = afterFailure(world.chats, the(world.chats.chores[0]), world.now);
  expect(world.read()).toEqual([expect.stringContaining('keep trying')]);
});

test.each([
  ['approve', handOver(freshTask(), { reason: 'stuck', message: 'No runner took it.' }), /no approval.*retry/],
  ['approve', handOver(freshTask(), QUESTION), /no approval.*answer/],
  ['stop', mergedTask(), /has merged/],
  ['retry', mergedTask(), /has merged/],
])('%s is refused in the chat, where the task would refuse it unseen: %#', (text, task, why) => {
  const world = asked();
  world.becomes(task);
  world.post();
  world.say(text, inThread);
  expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringMatching(why)]]);
});
