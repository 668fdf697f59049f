import { describe, expect, test } from 'vitest';
import { messageKey, waitingConversations, withAdvice } from '../../src/index.ts';
import { DRAFT, room, shape, TELEGRAM } from '../support/chat.ts';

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
