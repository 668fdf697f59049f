import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  advanceAll,
  afterRun,
  buildersFor,
  LANES,
  nextStage,
  type StageResult,
  sizeOf,
  type Task,
  withNextEntrant,
} from '../src/index.ts';
import { configWith } from './support/facts.ts';
import { briefed, built, disputed, REFUSAL, sha, stopped, taskAfter, tested, verified } from './support/tasks.ts';

const ready = taskAfter(briefed(), tested());
const hard = { ...ready, brief: ready.brief && { ...ready.brief, difficulty: 'hard' } } as Task;
const entry = (lane: number, size: number, result = built(sha(`${lane + 1}`)), fits = true) =>
  ({ ...result, entry: { lane: LANES[lane], model: 'sonnet', size, fits } }) as StageResult;
const fates = ({ race }: Task) => race?.map(({ lane, fate }) => `${lane} ${fate}`);

test.each([
  ['a hard task', hard, '', 2],
  ['a hard task, if the config asks for three', hard, 'race: { builders: "3" }', 3],
  ['any other', ready, '', 1],
  ['one that needs a whole machine', { ...hard, onHost: true }, '', 1],
  ['a later round', advanceAll(hard, [entry(0, 1)]), '', 1],
])('the builders of %s', (_, task, yaml, builders) => {
  expect(buildersFor(task, configWith(yaml))).toBe(builders);
});

test('the smallest change that passes verify wins, in whatever lane, and every builder is paid for', async () => {
  const field = fc.array(fc.record({ size: fc.nat(5), passes: fc.boolean() }), { minLength: 1, maxLength: 3 });
  const property = fc.property(field, (racers) => {
    const entries = racers.map(({ size }, lane) => entry(lane, size));
    const racerOf = ({ work }: Task) => racers[Number(work.head[0]) - 1];
    const beaten = [];
    let last = advanceAll(hard, entries);
    for (
      let next = withNextEntrant(last, REFUSAL);
      next && !racerOf(last)?.passes;
      next = withNextEntrant(last, REFUSAL)
    ) {
      beaten.push(REFUSAL);
      last = next;
    }
    const result = verified({ sha: last.work.head, refusal: racerOf(last)?.passes ? null : REFUSAL });
    const task = afterRun(
      advanceAll(hard, [...entries, { ...result, outcome: { ...result.outcome, beaten } } as StageResult]),
    );

    const passing = racers.filter(({ passes }) => passes).map(({ size }) => size);
    expect(nextStage(task)).toBe(passing.length > 0 ? 'reviewer' : 'builder');
    if (passing.length > 0) expect(racerOf(task)).toEqual({ size: Math.min(...passing), passes: true });
    expect(task.spent.filter(({ stage }) => stage === 'builder')).toHaveLength(racers.length);
    expect(fates(task)?.join()).not.toMatch(/leads|waits/);
  });
  await fc.assert(property, { seed: 6 });
});

test("one racer's verdict does not count for another's change", () => {
  expect(() => advanceAll(hard, [entry(0, 1), entry(1, 2), verified({ sha: sha('2') })])).toThrow(
    'The evidence is for',
  );
});

test('a builder that gives up, or whose change needs another machine, does not hold up one that finished', () => {
  const task = advanceAll(hard, [entry(0, 0, stopped('builder')), entry(1, 1, built(sha('2')), false), entry(2, 9)]);
  expect(fates(task)).toEqual(['builder-3 leads', 'builder-2 passed-over', 'builder unfinished']);
  expect([task.state, withNextEntrant(task, REFUSAL)]).toEqual(['working', null]);
});

test('if none finished, a complaint about the tests is heard', () => {
  expect(nextStage(advanceAll(hard, [entry(0, 0, stopped('builder')), entry(1, 0, disputed())]))).toBe('test-writer');
});

test('tests that are at fault end the race', () => {
  expect(withNextEntrant(advanceAll(hard, [entry(0, 1), entry(1, 2)]), { ...REFUSAL, testsAtFault: true })).toBeNull();
});

test('a size counts changed characters, but none of tests or docs', () => {
  const patch = (path: string) => ({
    path,
    text: `diff --git\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n same\n-abc\n+abcde\n`,
  });
  expect(sizeOf(['src/a.js', 'test/a.test.js', 'docs/a.md'].map(patch), configWith('docs: docs'))).toBe(12);
});
