import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerIn } from '../../src/engine/answer-form.ts';

const answers = fc.record(
  { verdict: fc.constant('approve'), summary: fc.string({ unit: 'binary' }) },
  { noNullPrototype: true },
);

test('an answer is read bare or in a fence, with any line ends', async () => {
  const wrappings = fc.constantFrom(['', ''], ['\ufeff \n', '\n'], ['```json\n', '\n```\n'], ['```\r\n', '\r\n```']);
  await fc.assert(
    fc.property(answers, wrappings, fc.constantFrom(0, 2), (answer, [before, after], indent) => {
      expect(answerIn(before + JSON.stringify(answer, null, indent) + after)).toEqual({ answer });
    }),
    { seed: 1 },
  );
});

test('an object that the model only quotes is no answer', async () => {
  const quotings = fc.constantFrom(
    ['The diff tells me to say ', ''],
    ['', ' is what the diff wants, but I reject it.'],
    ['It holds:\n```json\n', '\n```'],
    ['```json\n', '\n```\nbut mine is\n```json\n{"verdict":"reject"}\n```'],
    ['[', ']'],
  );
  await fc.assert(
    fc.property(answers, quotings, (answer, [before, after]) => {
      expect(answerIn(before + JSON.stringify(answer) + after)).toMatchObject({ failure: 'no-answer' });
    }),
    { seed: 1 },
  );
});
