import type { Note, Piece } from '@slipway/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Limit, MAX_FORMATTED, plainText, split, tidy } from '../src/note.ts';

const FAMILY = '👨‍👩‍👧‍👦';
const CHARACTERS = ['a', 'word', ' ', '\n', '_', '*', '`', '<', '&', '@', '/', 'e\u0301', '😀', '🇵🇹', FAMILY, '字'];
const units = (max: number): Limit => ({ max, size: (text) => text.length });
const bytes = (max: number): Limit => ({ max, size: (text) => Buffer.byteLength(text) });

const text = fc.array(fc.constantFrom(...CHARACTERS), { maxLength: 60, size: 'max' }).map((all) => all.join(''));
const piece: fc.Arbitrary<Piece> = fc.oneof(
  text,
  fc.record({ bold: text }),
  fc.record({ code: text }),
  fc.record({ link: fc.constant('https://example.com/a'), label: text }),
);
const characters = (whole: string) =>
  Array.from(new Intl.Segmenter().segment(whole), ({ segment }) => segment).filter((each) => each.trim() !== '');

test('parts fit, hold all of the note in order, break no character, and need no more splitting', async () => {
  const limit = fc.integer({ min: 30, max: 300 }).chain((max) => fc.constantFrom(units(max), bytes(max)));
  const property = fc.property(fc.array(piece, { maxLength: 8 }), limit, (note, limit) => {
    const parts = split(note, limit);
    expect(parts.flatMap((part) => characters(plainText(part)))).toEqual(characters(plainText(note)));
    for (const part of parts) {
      expect(limit.size(plainText(part))).toBeLessThanOrEqual(limit.max);
      expect(plainText(part).trim()).not.toBe('');
      expect(split(part, limit)).toEqual([part]);
    }
    for (const each of note)
      if (typeof each !== 'string' && 'code' in each && each.code.trim() && limit.size(each.code) <= limit.max)
        expect(parts.flat()).toContainEqual(each);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each<[string, Note, Note[]]>([
  ['after a line', ['one two three\nfour five six'], [['one two three\n'], ['four five six']]],
  ['after a word', ['one two three four five'], [['one two three four '], ['five']]],
  ['before code', ['one two three ', { code: 'four five' }], [['one two three '], [{ code: 'four five' }]]],
  ['inside long code', [{ code: 'x'.repeat(25) }], [[{ code: 'x'.repeat(20) }], [{ code: 'x'.repeat(5) }]]],
  ['between emoji', [FAMILY.repeat(2)], [[FAMILY], [FAMILY]]],
  ['inside an endless character', [`e${'\u0301'.repeat(24)}`], [[`e${'\u0301'.repeat(19)}`], ['\u0301'.repeat(5)]]],
  ['nowhere, if there is nothing to say', ['', ' \n', { bold: '' }], []],
])('cuts %s', (_, note, parts) => {
  expect(split(note, units(20))).toEqual(parts);
});

test('a part has no more formatted pieces than a service keeps', () => {
  const note = Array.from({ length: MAX_FORMATTED + 1 }, () => ({ code: 'x' }));
  expect(split(note, units(4000)).map((part) => part.length)).toEqual([MAX_FORMATTED, 1]);
});

test('only a web address makes a link, and half a character is mended', () => {
  expect(
    tidy([{ link: 'tg://user?id=1', label: 'you' }, '\ud83d', { link: 'https://a.example/é', label: 'b' }]),
  ).toEqual(['you (tg://user?id=1)', '\ufffd', { link: 'https://a.example/%C3%A9', label: 'b' }]);
});
