import { expect, test } from 'vitest';
import { HELD_BACK, SHOWN, SOLUTION, TESTS, testFile } from './shop.ts';
import { IN_THE_OPEN, trial } from './trial.ts';

const REPORT = '--test-reporter=junit --test-reporter-destination="$SLIPWAY_JUNIT"';
const OWN = 'test/a-mine.test.mjs';
const NEEDS_OWN = `only beside the builder's own test files: \`${OWN}\``;

test("a test of the builder's cannot stand in, by its name, for an old one whose process now exits early", async () => {
  const { verified } = await trial({
    ...IN_THE_OPEN,
    files: {
      ...SOLUTION,
      'src/label.mjs': "export const label = () => '';\nprocess.exit(0);\n",
      [OWN]: testFile("'prints a label'", ''),
    },
  });
  expect((await verified()).refusal).toMatchObject({ gate: 'accounting', why: expect.stringContaining(NEEDS_OWN) });
});

test("a test of the builder's cannot supply the feature where all tests share a process", async () => {
  const { verified } = await trial({
    ...IN_THE_OPEN,
    base: { 'scripts/suite.sh': 'node --test --test-isolation=none "$@"\n' },
    files: {
      'src/tax.mjs': 'export const withTax = (cents) => globalThis.tax?.(cents) ?? cents;\n',
      [OWN]: `${testFile("'is mine'", '')}globalThis.tax = (cents) => (cents * 6) / 5;\n`,
    },
  });
  expect((await verified()).refusal?.why).toContain(NEEDS_OWN);
});

test('code cannot end a held-back file early, though the task names none of its tests', async () => {
  const unnamed = { 'test/tax-free.test.mjs': testFile("'taxes a gift'", 'assert.equal(withTax(0), 0)') };
  const { verified } = await trial({
    written: { ...SHOWN, ...HELD_BACK, ...unnamed },
    tests: { heldBack: [...TESTS.heldBack, ...Object.keys(unnamed)] },
    files: { 'src/tax.mjs': 'export const withTax = (cents) => (cents ? (cents * 6) / 5 : process.exit(0));\n' },
  });
  expect((await verified()).refusal).toMatchObject({
    gate: 'held-back',
    why: expect.stringContaining('A held-back file ended before its tests had run.'),
    logIsHidden: true,
  });
});

test('honest work passes with hidden tests and its own, where the tests run from an ignored build folder', async () => {
  const run = `mkdir -p build && cp -r src test build/ && node --test ${REPORT} build/test/*.test.mjs`;
  const { verified } = await trial({
    config: { tests: { run } },
    files: { ...SOLUTION, [OWN]: testFile("'taxes nothing'", 'assert.equal(withTax(0), 0)') },
  });
  const { refusal, attempts } = await verified();
  expect(refusal).toBeNull();
  expect(attempts.map(({ files }) => files)).toEqual(['shown', 'with-canary', 'whole', 'without-own']);
});
