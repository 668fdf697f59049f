import { readFileSync } from 'node:fs';
import { parseChats } from '@slipway/core';
import { expect, test } from 'vitest';
import { sealWith } from '../src/index.ts';

const [OLD, NEW] = ['o'.repeat(44), 'n'.repeat(44)];
const DATA = { text: 'A private word 🤫' };

test('what is sealed shows nothing, and opens with its key on any line', () => {
  const sealed = sealWith(OLD).close(DATA);
  expect(Buffer.from(sealed, 'base64').toString()).not.toContain('private');
  expect(sealWith(OLD).close(DATA)).not.toBe(sealed);
  const changing = sealWith(`\ufeff${NEW} \r\n${OLD}\r\n`);
  expect(changing.open(sealed)).toEqual(DATA);
  expect(sealWith(NEW).open(changing.close(DATA))).toEqual(DATA);
});

test('another key, or a changed byte, opens nothing and names the remedy', () => {
  const sealed = sealWith(OLD).close(DATA);
  expect(() => sealWith(NEW).open(sealed)).toThrow(/earlier key as its second line/);
  const changed = Buffer.from(sealed, 'base64').map((byte, index) => (index === 30 ? byte ^ 1 : byte));
  for (const bad of [Buffer.from(changed).toString('base64'), ''])
    expect(() => sealWith(OLD).open(bad)).toThrow(/does not open/);
});

test.each([' ', 'password'])('the key %j is refused, with the way to make one', (secret) => {
  expect(() => sealWith(secret)).toThrow(/SLIPWAY_CHAT_KEY.*openssl rand/);
});

test('what a release has stored of the chats opens whole', () => {
  const sealed = readFileSync(new URL('../../core/test/ledgers/chat-1.sealed', import.meta.url), 'utf8');
  const stored = sealWith('k'.repeat(44)).open(sealed) as object;
  const chats = parseChats(stored);
  expect(chats).toMatchObject(stored);
  expect([chats.followers, chats.conversations, chats.offers, chats.outbox].map(({ length }) => length)).toEqual([
    1, 1, 1, 1,
  ]);
});
