import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  type Chore,
  intentOf,
  messageKey,
  parseChats,
  scoutIsDue,
  shifted,
  untaggedAmong,
  waitingConversations,
  withAdvice,
  withoutOld,
  wordingOf,
} from '../../src/index.ts';
import { chatWith, DRAFT, message, room, shape, TELEGRAM } from '../support/chat.ts';
import { configWith } from '../support/facts.ts';
import { freshTask, minute } from '../support/tasks.ts';

const untagged = { mentioned: false };

describe('what a message wants', () => {
  test.each([
    ['Yes!', 'yes'],
    ['\ufeff  ok, please ', 'yes'],
    ['👍🏽', 'yes'],
    [':+1:', 'yes'],
    ['yes, but make it blue', 'text'],
    ['No thanks.', 'no'],
    ['/NEW', 'afresh'],
    ['new', 'text'],
    ['/start', 'help'],
    ['/work mend it', 'work'],
    ['/workflows are slow', 'text'],
    ['Stop the banner flickering', 'text'],
    ['approve button is missing', 'text'],
    ['I would not /approve that', 'text'],
  ])('%j is %s', (text, kind) => expect(intentOf(message({ text })).kind).toBe(kind));

  test.each([
    ['Approve.', 'approve', null, ''],
    ['`/approve`', 'approve', null, ''],
    ['approve #12', 'approve', 12, ''],
    ['/stop 12\r\n', 'stop', 12, ''],
    ['retry: use\nFrench', 'retry', null, 'use\nFrench'],
    ['/retry 3 is enough', 'retry', null, '3 is enough'],
    ['/retry #3 in French', 'retry', 3, 'in French'],
    ['/approve 1234567', 'approve', null, '1234567'],
  ])('%j is a command', (text, name, issue, words) => {
    expect(intentOf(message({ text }))).toEqual({ kind: 'order', name, issue, words });
  });

  test.each(['yes', '/approve 1'])('a forwarded %j is only text', (text) => {
    expect(intentOf(message({ text, secondHand: true })).kind).toBe('text');
  });
});

describe('who may ask', () => {
  test('a stranger is told their ID once, and their words are not kept', () => {
    const world = room();
    world.say('Delete the database', { sender: 'USTRANGER' });
    world.say('Go on, delete it', { sender: 'USTRANGER' });
    expect(world.read()).toEqual([expect.stringMatching(/only from listed people.*USTRANGER/)]);
    expect(JSON.stringify(world.chats)).not.toMatch(/delete/i);
  });

  test('a crowd of strangers gets twenty answers', () => {
    const world = room();
    for (let sender = 100; sender < 150; sender += 1) world.say('hi', { ...TELEGRAM, sender: `${sender}` });
    expect(world.read()).toHaveLength(20);
  });

  test('one person gets thirty asks in an hour', () => {
    const world = room();
    for (let issue = 1; issue <= 30; issue += 1) {
      world.say('Do it now');
      world.file(freshTask({ issue }));
    }
    world.say('And one more');
    expect([world.chats.chores, world.read().at(-1)]).toEqual([[], expect.stringContaining('30 asks an hour')]);
  });

  test('pitfall 49: however messages are doubled, batched and stored, each makes one ask', async () => {
    const batches = fc.array(fc.array(fc.integer({ min: 1, max: 8 })));
    const property = fc.asyncProperty(batches, async (polls) => {
      const world = room();
      for (const ids of polls) {
        world.poll(...ids.map((id) => message({ id: `${id}` })));
        world.chats = withoutOld(parseChats(JSON.parse(JSON.stringify(world.chats))), new Set(), world.now);
      }
      expect(world.chats.chores.map(({ message }) => Number(message.id))).toEqual([...new Set(polls.flat())]);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('a hinted thread brings back no mention that is too old to be remembered', () => {
    const world = room();
    const old = world.say('Add a greeting');
    const later = shifted(world.now, 3 * 86_400_000);
    world.chats = withoutOld({ ...world.chats, chores: [], readAt: later }, new Set(), later);
    world.poll(old);
    expect([world.chats.seen, world.chats.chores]).toEqual([{}, []]);
  });
});

describe("a Slack ask's thread", () => {
  const ask = message({ id: '5', thread: '1', text: 'fix this', at: minute(5) });
  const chore = { kind: 'file', message: ask, login: 'owner', draft: null, agreed: true, tries: 0 } satisfies Chore;
  const other = (id: string, sender: string, text: string, over = {}) =>
    message({ id, sender, text, files: [{ id: text, name: 'a.png' }], ...untagged, ...over });
  const thread = [
    other('1', 'USTRANGER', 'The cart is empty after login'),
    other('2', 'UMATE', 'edited since', { editedAt: minute(6) }),
    other('3', 'UOWNER', 'On phones too'),
    ask,
    other('6', 'USTRANGER', 'written since'),
    other('7', 'UOWNER', 'Here is a picture'),
    other('8', 'UOWNER', 'stop'),
  ];

  test('is taken as the asker saw it, with their own later words', () => {
    const { title, body, files } = wordingOf(chore, thread, chatWith(), true);
    expect(title).toBe('The cart is empty after login');
    expect(body).toMatch(/^fix this\n\nHere is a picture\n.*not listed: The cart.*owner: On phones too/s);
    expect(body).not.toMatch(/since|stop/);
    expect(files.map(({ id }) => id)).toEqual(['Here is a picture', 'The cart is empty after login', 'On phones too']);
  });

  test("goes to a public repository without anyone else's words or pictures", () => {
    const wording = wordingOf(chore, thread, chatWith(), false);
    expect(wording.body).toContain('On phones too');
    expect(JSON.stringify(wording)).not.toMatch(/cart|since/);
  });
});

describe('in a public repository', () => {
  test("an ask waits for its own sender's yes, written after the question", () => {
    const world = room({ isPrivate: false });
    const { id: thread } = world.say('Add a greeting');
    const early = world.write('yes', { thread, ...untagged });
    expect(world.read()).toEqual([expect.stringContaining('The repository is public')]);
    world.poll(early);
    world.say('yes', { thread, sender: 'UMATE', ...untagged });
    world.say('yes', { thread: '99', ...untagged });
    expect(world.chats.chores).toEqual([]);
    world.say('yes', { thread, ...untagged });
    expect(world.chats.chores).toMatchObject([{ agreed: true, message: { text: 'Add a greeting' } }]);
  });

  test('a forwarded message does not join a conversation', () => {
    const world = room({ isPrivate: false });
    world.say('My order is late', { ...TELEGRAM, secondHand: true, files: [{ id: '1', name: 'receipt.png' }] });
    expect([world.chats.conversations, world.read()]).toEqual([[], [expect.stringContaining('no forwarded message')]]);
  });

  test('a no forgets it', () => {
    const world = room({ isPrivate: false });
    world.say('Add a greeting', { direct: true });
    world.post();
    world.say('no', { direct: true });
    expect(world.read()).toEqual(['All right. It stays here.']);
    expect(JSON.stringify(world.chats)).not.toContain('greeting');
  });

  test('a yes to a draft that was shown while the repository was private is asked for again', () => {
    const world = room({ isPrivate: false });
    world.say('Greet people', TELEGRAM);
    shape(world, DRAFT, true);
    world.post();
    world.say('yes', TELEGRAM);
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringContaining('is public')]]);
  });
});

describe('a Telegram conversation', () => {
  test('is remembered, files its draft at a yes, and then starts afresh', () => {
    const world = room();
    world.say('Greet people', TELEGRAM);
    shape(world, null);
    expect(world.read()).toEqual(['Which page?']);
    world.say('yes', TELEGRAM);
    expect(world.chats.conversations[0]?.turns.map(({ text }) => text)).toEqual(['Greet people', 'Which page?', 'yes']);
    shape(world, DRAFT);
    expect(world.read()).toEqual([expect.stringMatching(/Greet people\n\nDone when \/ says hello.*Reply yes/s)]);
    world.poll(world.write('yes', TELEGRAM), world.write('Something else', TELEGRAM));
    expect(world.chats.chores).toMatchObject([{ draft: DRAFT, login: 'owner' }]);
    expect(world.chats.conversations).toMatchObject([{ turns: [{ text: 'Something else' }] }]);
  });

  test.each([
    ['before the draft has arrived', false, []],
    ['after asking for a change', true, ['Make it French']],
    ['after /new', true, ['/new']],
  ])('files nothing at a yes %s', (_, arrived, between) => {
    const world = room();
    world.say('Greet people', TELEGRAM);
    shape(world, DRAFT);
    if (arrived) world.post();
    for (const text of [...between, 'yes']) world.say(text, TELEGRAM);
    expect([world.chats.chores, world.chats.offers]).toEqual([[], []]);
  });

  test('drops a draft that has not seen the newest message', () => {
    const world = room();
    world.say('Greet people', TELEGRAM);
    shape(world, DRAFT, true, () => world.say('In French', TELEGRAM));
    expect([world.read(), waitingConversations(world.chats).length]).toEqual([[], 1]);
  });

  test('keeps two people in one group apart', () => {
    const world = room();
    const group = { ...TELEGRAM, channel: '-5', direct: false, mentioned: true };
    world.say('Greet people', group);
    shape(world, DRAFT);
    world.post();
    world.say('yes', { ...group, sender: '22' });
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringContaining('Nothing here waits')]]);
  });

  test('is told of a failure once, and is kept', () => {
    const world = room();
    const keys = [messageKey(world.say('Greet people', TELEGRAM))];
    const advice = { replies: [], proposals: null, failure: 'The budget is spent.' };
    const errand = { run: 1, at: world.now, keys, untagged: [] };
    world.chats = withAdvice({ ...world.chats, errand }, advice, world.chat, true, world.now);
    expect([world.read(), waitingConversations(world.chats)]).toEqual([
      [expect.stringContaining('budget is spent')],
      [],
    ]);
    expect(world.chats.conversations[0]?.turns[0]?.text).toBe('Greet people');
  });
});

describe('the sweep for untagged asks', () => {
  function proposed(isPrivate: boolean, sender: string) {
    const world = room({ isPrivate });
    const later = minute(400);
    const at = minute(30);
    const messages = [
      world.write('The cart is broken', { ...untagged, sender, at }),
      world.write('A reply', { ...untagged, thread: '1', at }),
      world.write('From a bot', { ...untagged, secondHand: true, at }),
      world.write('Swept before', untagged),
    ];
    const found = untaggedAmong(messages, world.chats, world.chat, isPrivate, later);
    const proposals = [...messages.map((one) => ({ key: messageKey(one), title: 'Mend the cart' }))];
    const errand = { run: 1, at: later, keys: [], untagged: found };
    world.chats = withAdvice(
      { ...world.chats, errand },
      { replies: [], proposals, failure: null },
      world.chat,
      isPrivate,
      later,
    );
    return { world, posts: world.post() };
  }

  test('is due every six hours, unless it is turned off', () => {
    const { chats, chat } = room();
    expect([300, 380].map((at) => scoutIsDue(chats, chat, minute(at)))).toEqual([false, true]);
    expect(scoutIsDue(chats, chatWith('propose: false'), minute(380))).toBe(false);
  });

  test('only proposes, and a listed person accepts', () => {
    const { world, posts } = proposed(true, 'USTRANGER');
    expect(posts).toMatchObject([{ thread: '1', text: expect.stringContaining('Mend the cart') }]);
    world.say('yes', { thread: '1', sender: 'USTRANGER', ...untagged });
    expect(world.chats.chores).toEqual([]);
    for (const sender of ['UMATE', 'UOWNER']) world.say('yes', { thread: '1', sender, ...untagged });
    expect(world.chats.chores).toMatchObject([{ login: 'mate', message: { text: 'Mend the cart', thread: '1' } }]);
  });

  test('leaves the yes to the sender in a public repository', () => {
    expect(proposed(false, 'USTRANGER').posts).toEqual([]);
    const { world } = proposed(false, 'UMATE');
    world.say('yes', { thread: '1', ...untagged });
    expect(world.chats.chores).toEqual([]);
    world.say('yes', { thread: '1', sender: 'UMATE', ...untagged });
    expect(world.chats.chores).toMatchObject([{ login: 'mate', agreed: true }]);
  });
});

describe('the config', () => {
  test('reads logins, IDs and times as people type them', () => {
    const { chat } = configWith('chat: { people: { "@OctoCat": { slack: " u012ab ", telegram: 12 } }, summary: 7:30 }');
    expect(chat).toMatchObject({
      people: { octocat: { slack: 'U012AB', telegram: '12' } },
      owner: 'octocat',
      notify: 'slack',
      summary: 450,
    });
    expect(configWith('chat: { notify: NTFY, summary: off }').chat).toMatchObject({ notify: 'ntfy', summary: null });
  });

  test.each([
    ['timezone: Lisbon', /IANA name/],
    ['chat: { people: { a: { telegram: "@name" } } }', /user ID in digits/],
    ['chat: { people: { a: { slack: U111 }, b: { slack: U111 } } }', /Two people have/],
    ['chat: { people: { a: { slack: U111 } }, notify: telegram }', /owner has no `telegram` ID/],
    ['chat: { people: { a: { slack: U111 } }, owner: b }', /List the owner/],
    ['chat: { people: { "a b": { slack: U111 } } }', /GitHub login/],
    ['chat: { notify: ntfy, summary: "25:00" }', /00:00 to 23:59/],
  ])('refuses %s', (yaml, why) => expect(() => configWith(yaml)).toThrow(why));
});
