import { describe, expect, test } from 'vitest';
import { messageKey, scoutIsDue, untaggedAmong, withAdvice } from '../../src/index.ts';
import { chatWith, room } from '../support/chat.ts';
import { minute } from '../support/tasks.ts';

const untagged = { mentioned: false };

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
