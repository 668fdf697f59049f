import { expect, test } from 'vitest';
import { SHOWN, SOLUTION } from './shop.ts';
import { IN_THE_OPEN, trial } from './trial.ts';

const MARKED = '<<<<<<< slipway/this-task\nours\n=======\ntheirs\n>>>>>>> slipway/default-branch\n';

test.each([
  ["the builder's", { files: { ...SOLUTION, 'NOTES.md': MARKED } }, undefined],
  ["the test-writer's", { files: SOLUTION, written: { ...SHOWN, 'test/notes.txt': MARKED } }, true],
])(
  'marks in a file of %s that no test reads are refused, and go back to that agent',
  async (_, story, testsAtFault) => {
    const { refusal } = await (await trial({ ...IN_THE_OPEN, ...story })).verified();
    expect([refusal?.gate, refusal?.testsAtFault]).toEqual(['conflict', testsAtFault]);
  },
);
