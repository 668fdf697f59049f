import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { failingPart } from '../src/index.ts';

const stamped = (...lines: string[]) =>
  `\uFEFF${lines.map((line) => `2026-01-01T00:00:00.1234567Z ${line}`).join('\r\n')}`;
const around = (...step: string[]) =>
  stamped(
    '##[group]Run npm ci',
    'added 12 packages',
    '##[group]Run npm test',
    '##[endgroup]',
    ...step,
    '##[error]Process completed with exit code 1.',
    'Post job cleanup.',
  );

test('only the step that failed is kept, without times or colours', () => {
  expect(failingPart(around('\u001b[31mnot ok 1 - adds\u001b[0m'), 1000)).toBe(
    'Run npm test\nnot ok 1 - adds\nProcess completed with exit code 1.',
  );
});

test('of a long step, an early failure is kept beside the end', () => {
  const fine = Array.from({ length: 5000 }, (_, index) => `ok ${index}`);
  const part = failingPart(around(...fine, 'not ok - adds', '  expected: 2', ...fine, '# fail 1'), 600);
  expect(part).toMatch(/^Run npm test\nnot ok - adds\n {2}expected: 2\n.*# fail 1/s);
});

test('it never passes its limit', async () => {
  const lines = fc.array(
    fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('error', '##[error]x', '##[group]Run y')),
    { size: 'large' },
  );
  const property = fc.property(
    lines,
    fc.integer({ min: 10, max: 200 }),
    (log, limit) => failingPart(stamped(...log), limit).length <= limit,
  );
  await fc.assert(property, { seed: 1 });
});
