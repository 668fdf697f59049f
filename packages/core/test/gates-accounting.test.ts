import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerRefusal, baselineFrom, failsFirst, isSettled, mayBeFlaky, steadied, testRefusal } from '../src/index.ts';
import {
  baselineOf,
  type Cases,
  expecting,
  failing,
  ON_BASE,
  one,
  retried,
  run,
  runOf,
  skipped,
  unreported,
} from './support/runs.ts';
import { declared } from './support/tasks.ts';

const GONE = /^accounting: .*no longer run: `a`/;
const SKIPPED = /^accounting: .*now skipped: `a`/;
const FAILED = /^tests: 1 test failed: `a`/;
const FINE = /^fine$/;
const said = (refusal: { gate: string; why: string } | null) => (refusal ? `${refusal.gate}: ${refusal.why}` : 'fine');

test.each<[string, Cases, Cases, RegExp]>([
  ['still passes', ['a'], ['a'], FINE],
  ['is gone', ['a'], [], GONE],
  ['is replaced by one of another file', ['a'], [{ ...one('a'), className: 'app.Other' }], GONE],
  ['is newly skipped', ['a'], [skipped('a')], SKIPPED],
  ['was skipped all along', [skipped('a')], [skipped('a')], FINE],
  ['was skipped, and now fails', [skipped('a')], [failing('a')], FAILED],
  ['now fails', ['a'], [failing('a')], FAILED],
  ['failed on the base too', [failing('a')], [failing('a')], FINE],
  ['failed on the base, and is mended', [failing('a')], ['a'], FINE],
  ['failed on the base, and is now skipped', [failing('a')], [skipped('a')], SKIPPED],
  ['was a file that could not load', [failing('a')], ['b'], FINE],
  ['ran twice, and now once', ['a', 'a'], ['a'], GONE],
  ['ran twice, and is now skipped once', ['a', 'a'], [skipped('a'), 'a'], SKIPPED],
  ['is gone behind a skipped namesake', ['a', skipped('a')], [skipped('a')], GONE],
  ['is gone behind a failing namesake', ['a', failing('a')], [failing('a')], GONE],
  ['fails beside a failing namesake', ['a', failing('a')], [failing('a'), failing('a')], FAILED],
  ['outlasts a failing namesake', [failing('a'), 'a'], ['a'], FINE],
  ['needs a retry from its runner', ['a'], [retried('a')], FINE],
])('an old test that %s', (_, before, after, verdict) => {
  expect(said(testRefusal(runOf(['greets', ...after]), expecting(before, {})))).toMatch(verdict);
});

test.each<[string, Cases, Cases, RegExp]>([
  ['failed on the base has no excuse', [failing('greets')], [failing('greets')], /^tests/],
  ['is named gets no retry from its runner', [], [retried('greets')], /^tests: .*without a retry/],
  ['is not named gets none either', [], ['greets', retried('a')], /^tests: .*without a retry/],
  ['has a failing namesake fails', [], ['greets', failing('greets')], /^tests/],
])("a task's test that %s", (_, before, after, verdict) => {
  expect(said(testRefusal(runOf(after), expecting(before, {})))).toMatch(verdict);
});

test('a retired test may go or be skipped, but may not fail or take another with it', () => {
  const expected = expecting(['a', 'b'], { retired: [{ name: 'a', why: 'The ask drops it.' }] });
  const runs: Cases[] = [['b'], [skipped('a'), 'b'], [failing('a'), 'b'], []];
  const gates = runs.map((cases) => testRefusal(runOf(['greets', ...cases]), expected)?.gate);
  expect(gates).toEqual([undefined, undefined, 'tests', 'accounting']);
});

test("in a merge, others' tests may have gone or need a retry", () => {
  expect(testRefusal(runOf(['greets', retried('b')]), { ...expecting(['a'], {}), merged: true })).toBeNull();
});

test('a run may rewrite only the locked files that it rewrites on the base', () => {
  const rewriting = (...rewrote: string[]) => ({ ...runOf(['a']), rewrote });
  const expected = { ...expecting(), baseline: baselineFrom(ON_BASE, rewriting('test/log')) };
  expect(testRefusal(rewriting('test/log'), expected)).toBeNull();
  expect(said(testRefusal(rewriting('test/log', 'test/a.snap'), expected))).toMatch(/^lock: .*: `test\/a.snap`\.$/);
});

test.each<[string, Cases, boolean]>([
  ['an old test', ['greets', failing('a')], true],
  ['a named test that is also old', [failing('greets'), 'a'], false],
  ["a test of the builder's own", ['greets', failing('a'), failing('own')], false],
  ['only a test that fails on the base', ['greets', 'a', failing('b')], false],
])('a run that fails %s is tried again', (_, cases, again) => {
  expect(mayBeFlaky(runOf(cases), expecting(['greets', 'a', failing('b')], {}))).toBe(again);
});

test.each<[string, Cases, Cases, Cases]>([
  ['a name that differs on each run is left out', ['a', 'port 1'], ['a', 'port 2'], ['a']],
  ['a test that passes once passes', [failing('a'), 'b'], ['a', failing('b')], ['a', 'b']],
  ['a skip is no pass', [failing('a')], [skipped('a')], [failing('a')]],
  ['of namesakes, only as many pass as did', [failing('a'), failing('a')], ['a', failing('a')], [failing('a'), 'a']],
])('on the base, %s', (_, first, second, steady) => {
  expect(steadied(baselineOf(first), runOf(second))).toEqual({ ...baselineOf(steady), runs: 2 });
});

test('the base is run until it passes, three times at most, and a run without a report forgets nothing', () => {
  const broken = baselineOf([failing('a')]);
  const twice = steadied(broken, unreported('failed'));
  const baselines = [baselineOf(['a']), broken, twice, steadied(twice, runOf([failing('a')]))];
  expect(baselines.map(isSettled)).toEqual([true, false, false, true]);
  expect(twice.cases).toEqual(broken.cases);
  expect(steadied(baselineFrom(ON_BASE, unreported('timeout')), runOf(['a'])).cases).toEqual(baselineOf(['a']).cases);
});

const anyCases = fc.array(
  fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('passed', 'failed', 'skipped')).map((parts) => one(...parts)),
  { maxLength: 6 },
);

test('in whatever order they run, work is accepted only with as many passes and no more failures under each name', async () => {
  const property = fc.property(anyCases, anyCases, (before, after) => {
    const gateOf = (cases: Cases) => testRefusal(runOf(['greets', ...cases]), expecting(before, {}))?.gate;
    expect(gateOf([...before.toReversed(), 'new'])).toBeUndefined();
    expect(gateOf(after.toReversed())).toBe(gateOf(after));
    if (gateOf(after)) return;
    for (const name of ['a', 'b']) {
      const growth = (status: string) => {
        const isIt = (test: { name: string; status: string }) => test.name === name && test.status === status;
        return after.filter(isIt).length - before.filter(isIt).length;
      };
      expect(growth('passed')).toBeGreaterThanOrEqual(0);
      expect(growth('failed')).toBeLessThanOrEqual(0);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['change an old test, which now fails', runOf([failing('greets'), failing('a'), failing('b')]), ['greets']],
  [
    'drop an old test',
    runOf([failing('greets'), failing('b')]),
    { gate: 'accounting', why: expect.stringContaining('`retired`') },
  ],
  ['are in an old file, which now cannot load', runOf([failing('file'), failing('b')]), ['greets']],
  ['are missing, and only what always fails does', runOf(['a', failing('b')]), { gate: 'named-tests' }],
  ['hang, after what always fails', run('timeout', one('a'), failing('b')), ['greets']],
  ['are skipped', runOf([skipped('greets'), 'a', failing('b')]), { gate: 'fails-first' }],
])('new tests that %s', (_, tests, expected) => {
  expect(failsFirst(tests, declared(), baselineOf(['a', failing('b')]), true)).toMatchObject(expected);
});

test('a test-writer that names no test proves nothing', () => {
  expect(failsFirst(unreported('failed'), declared({ names: [] }), baselineOf(), true)).toMatchObject({
    gate: 'fails-first',
  });
});

const canaryAt = (path: string, text = '') => ({ canary: { path, text } });
test.each([
  ['hides two of three new files', { heldBack: ['b'], ...canaryAt('c') }, undefined],
  ['holds back a file that it did not add', { heldBack: ['old'] }, 'held-back'],
  ['hides every file', { heldBack: ['a', 'b'], ...canaryAt('c') }, 'held-back'],
  ['takes an old file for the canary', canaryAt('old'), 'canary'],
  ['holds the canary back too', { heldBack: ['c'], ...canaryAt('c') }, 'canary'],
  ['has a huge canary', canaryAt('c', 'x'.repeat(100_001)), 'canary'],
  ['retires a test without touching its file', { retired: [{ name: 'old', why: '' }] }, 'accounting'],
])('an answer that %s', (_, answer, gate) => {
  const written = ['a', 'b', 'c'].map((path) => ({ path, status: 'added' as const }));
  expect(answerRefusal(declared(answer), written)?.gate).toBe(gate);
});
