import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extendTail, LineSplitter, MAX_LINE, MAX_TAIL } from '../../src/sandbox/output.ts';

function split(chunks: string[]) {
  const lines: string[] = [];
  const splitter = new LineSplitter((line) => lines.push(line));
  for (const chunk of chunks) splitter.write(chunk);
  splitter.end();
  return lines;
}

test('lines do not depend on where the chunks end', async () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '\n', '\r') }));
  const property = fc.property(chunks, (pieces) => {
    expect(split([...pieces, 'end'])).toEqual(`${pieces.join('')}end`.split(/\r?\n/));
  });
  await fc.assert(property, { seed: 1 });
});

test('an overlong line loses its end, and the next line is whole', () => {
  const lines = split(['a'.repeat(MAX_LINE - 1), 'bc', 'd\nnext\n']);
  expect(lines.map((line) => [line.length, line.slice(-2)])).toEqual([
    [MAX_LINE, 'ab'],
    [4, 'xt'],
  ]);
});

test('the tail never starts with half a character', () => {
  expect(extendTail('😀', 'a'.repeat(MAX_TAIL - 1))).toBe('a'.repeat(MAX_TAIL - 1));
});
