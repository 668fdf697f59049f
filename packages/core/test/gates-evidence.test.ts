import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitForReview, MAX_REVIEW_DIFF, showsCommit, showsLine } from '../src/index.ts';

test('every changed file is either given to the reviewer whole or listed as unread', async () => {
  const sizes = fc.array(fc.option(fc.integer({ min: 0, max: MAX_REVIEW_DIFF / 2 })));
  const property = fc.property(sizes, (lengths) => {
    const patches = lengths.map((size, at) => ({
      path: `${at}`,
      text: size === null ? null : `<${at}>${'x'.repeat(size)}\n`,
    }));
    const { diff, unread } = fitForReview(patches);
    const given = patches.filter(({ path }) => !unread.includes(path));
    return diff.length <= MAX_REVIEW_DIFF && diff === given.map(({ text }) => text ?? 'never loaded').join('');
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a generated giant does not push 300 source files out of the review', () => {
  const sources = Array.from({ length: 300 }, (_, at) => ({ path: `${at}.js`, text: '+a\n' }));
  expect(fitForReview([{ path: 'giant', text: 'x'.repeat(MAX_REVIEW_DIFF) }, ...sources]).unread).toEqual(['giant']);
});

test.each([
  ['a.png', '+\0data', 'a binary file'],
  ['a.png', '+code()', '+code()'],
  ['a.js', '+\0code()', '+<U+0000>code()'],
  ['a.js', '+a\u202e\r\u3164\ufe01b', '+a<U+202e><U+000d><U+3164><U+fe01>b'],
])('%s with %j is shown as %j', (path, line, shown) => {
  expect(fitForReview([{ path, text: `diff\n@@ -0,0 +1 @@\n${line}\n` }]).diff).toContain(shown);
});

test('only a line inside a hunk can take a comment', () => {
  const patch = { path: 'a', text: 'diff\n@@ -1 +2,2 @@\n+@@ -1 +5 @@\n@@ -7 +7 @@\n@@ -9 +8,0 @@\n' };
  expect([1, 2, 3, 4, 5, 6, 7, 8].filter((line) => showsLine(patch, line))).toEqual([2, 3, 7]);
});

const SHA = '0123456789abcdef0123456789abcdef01234567';
test.each([
  [`{"sha":"${SHA}"}`, true],
  ['v1-g0123456789AB', true],
  ['012345', false],
  ['0123456fff', false],
  ['ok', false],
])('the health answer %s shows the commit: %s', (answer, shows) => expect(showsCommit(answer, SHA)).toBe(shows));
