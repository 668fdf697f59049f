import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Chore, parseChats, shifted, withoutOld, wordingOf } from '../../src/index.ts';
import { chatWith, DRAFT, message, room, shape, TELEGRAM } from '../support/chat.ts';
import { freshTask, minute } from '../support/tasks.ts';

const untagged = { mentioned: false };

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
