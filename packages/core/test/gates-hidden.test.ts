import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { heldBackFailure, hiddenTestsRefusal, type Tests, testRefusal, withoutQuotes } from '../src/index.ts';
import { type Cases, expecting, failing, one, runOf, skipped } from './support/runs.ts';
import { declared } from './support/tasks.ts';

const canaryOf = (text: string, path = 'test/c.test.js') => ({ canary: { path, text } });
const HIDDEN = {
  names: ['greets', 'waves'],
  heldBack: ['test/b.test.js'],
  ...canaryOf("describe('manners', () => test('bows', () => equal(bow(), 3)))"),
};
const BOTH = ['greets', 'waves'];
const LISTED = { names: [...BOTH, 'bows'] };
const COMPUTED = canaryOf('test(title, () => equal(bow(), 3))');

/** What becomes of work that passes the shown test. */
function verdict(whole: Cases, withCanary: Cases, over: Partial<Tests> = {}) {
  const runs = { shown: runOf(['greets']), whole: runOf(whole), withCanary: runOf(withCanary) };
  const refusal = hiddenTestsRefusal(runs, declared({ ...HIDDEN, ...over }));
  return refusal ? `${refusal.gate}${refusal.testsAtFault ? ', tests at fault' : ''}: ${refusal.why}` : 'fine';
}
const FINE = /^fine$/;
const TAMPERED = /^canary: .*did not fail/;
const STOPPED = /^canary: .*stops at the first failure/;
const NO_CANARY = /^canary, tests at fault/;

test.each<[string, Cases, RegExp, Partial<Tests>?]>([
  ['fails beside the others', [...BOTH, failing('bows')], FINE],
  ['passes', [...BOTH, 'bows'], TAMPERED],
  ['is skipped', [...BOTH, skipped('bows')], TAMPERED],
  ['does not run', BOTH, NO_CANARY],
  ['cannot load', [...BOTH, failing('/work/test/c.test.js')], NO_CANARY],
  [
    'cannot load in pytest',
    [...BOTH, { ...failing('tests.test_c'), className: '' }],
    NO_CANARY,
    canaryOf('', 'tests/test_c.py'),
  ],
  [
    'is named as its module is',
    [...BOTH, { ...failing('test_c'), className: 'test_c' }],
    FINE,
    canaryOf('def test_c():', 'test_c.py'),
  ],
  ['shares a name, and fails first', [failing('waves'), ...BOTH], FINE, canaryOf('waves')],
  ['shares a name, and passes', [...BOTH, 'waves'], TAMPERED, canaryOf('waves')],
  ['is listed among the tests', [...BOTH, failing('bows')], FINE, LISTED],
  ['is listed, and passes', [...BOTH, 'bows'], TAMPERED, LISTED],
  ['has a computed name', [...BOTH, failing('bows')], FINE, { ...COMPUTED, ...LISTED }],
  ['passes beside a failing decoy', [...BOTH, 'bows', failing('decoy')], TAMPERED],
  ['passes beside a failing namesake', [...BOTH, 'bows', failing('bows')], TAMPERED],
  [
    "passes under its suite's name, beside a decoy that any test spells",
    [...BOTH, 'manners > bows', failing('test')],
    TAMPERED,
  ],
  ['passes under a computed name, beside such a decoy', [...BOTH, 'bows', failing('test')], TAMPERED, COMPUTED],
  ['stops the runner', ['greets', failing('bows')], STOPPED],
  ['stops the runner, which calls the rest skipped', ['greets', failing('bows'), skipped('waves')], STOPPED],
  ['fails because every test does', [...BOTH, 'bows'].map(failing), STOPPED],
])('a canary that %s', (_, withCanary, expected, over) => expect(verdict(BOTH, withCanary, over)).toMatch(expected));

test.each(['bows', 'manners > bows'])('the canary %j is told from a name that differs on each run', (name) => {
  expect(verdict([...BOTH, 'port 81'], [...BOTH, 'port 82', failing(name)])).toBe('fine');
  expect(verdict([...BOTH, 'port 81'], [...BOTH, failing('port 82'), name])).toMatch(TAMPERED);
});

test.each<[string, Cases, string[], RegExp]>([
  ['share a name with a shown one', ['greets', 'greets'], ['greets'], FINE],
  ['share a name, and do not run', ['greets'], ['greets'], /^held-back, tests at fault/],
  ['are ended early, so that their file passes', ['greets', 'test/b.test.js'], BOTH, /^named-tests: 1 test/],
  ['have no names, and are ended early', ['greets', 'test/b.test.js'], ['greets'], /^held-back/],
  ['have no names, and are partly skipped', [...BOTH, skipped('nods')], BOTH, /^held-back: .*skipped 1/],
])('held-back tests that %s', (_, whole, names, expected) => {
  expect(verdict(whole, [...whole, failing('bows')], { names })).toMatch(expected);
});

test('a held-back test that fails beside the canary, and otherwise stays away, is not taken for it', () => {
  const over = { ...COMPUTED, names: [...BOTH, 'nods'] };
  expect(verdict(BOTH, [...BOTH, failing('nods'), failing('bows')], over)).toMatch(/^named-tests/);
});

test('the shown run need not have the hidden names, but must have one', () => {
  const gates = [['greets'], ['other']].map((cases) => testRefusal(runOf(cases), expecting([], HIDDEN))?.gate);
  expect(gates).toEqual([undefined, 'named-tests']);
});

test.each([
  ['waves', 'These failed: `waves`.'],
  ['expected 17', '1 test failed.'],
])('when the held-back test %j fails, the builder reads: %s', (name, ending) => {
  const { gate, why } = heldBackFailure(runOf(['greets', failing(name)]), expecting([], HIDDEN));
  expect([gate, why.slice(-ending.length)]).toEqual(['held-back', ending]);
});

test("nothing of a hidden run reaches the builder but the held-back tests' declared names", async () => {
  const name = fc.constantFrom(...BOTH, 'bows', 'LEAK', 'LEAK waves', 'LEAK/test/c.test.js');
  const anyCase = fc
    .tuple(name, fc.constantFrom('passed', 'passed', 'failed', 'skipped'))
    .map((parts) => one(...parts));
  const anyRun = fc.array(anyCase, { maxLength: 5 }).map((cases) => ({
    ...runOf(cases.map((test) => ({ ...test, detail: 'LEAK', className: 'LEAK', suites: ['LEAK'] }))),
    log: 'LEAK',
    rewrote: ['LEAK'],
  }));
  const gates = new Set<string>();
  const property = fc.property(anyRun, anyRun, (whole, withCanary) => {
    const late = hiddenTestsRefusal(
      { shown: runOf(['greets']), whole, withCanary },
      declared({ ...HIDDEN, ...LISTED }),
    );
    for (const refusal of [heldBackFailure(whole, expecting([], HIDDEN)), late].filter((one) => one !== null)) {
      gates.add(refusal.gate);
      expect(refusal.why).not.toMatch(/LEAK|bows|\.test\.js/);
      expect(refusal.logIsHidden).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(gates).toEqual(new Set(['held-back', 'named-tests', 'canary']));
});

const SECRET = "test('rounds half up', () => equal(price('SAVE', 'Ada Lovelace', 'gold', `tin`, 1999, 2), 'x'));";
const KNOWN = 'function price(code, name, tier = gold) { return 2; }';
test.each([
  ['It gives 1999, not 2.', 'It gives [held back], not 2.'],
  ['The code SAVE is lost.', 'The code [held back] is lost.'],
  ['Try "Ada Lovelace" or tin.', 'Try "[held back]" or [held back].'],
  ['It never rounds  half\nup.', 'It never [held back].'],
  ['The price for gold is half of x.', 'The price for gold is half of x.'],
])('the finding %j becomes %j', (text, told) => expect(withoutQuotes(text, [SECRET], [KNOWN])).toBe(told));

test('no three words of a hidden file get through, and a known text stays whole', async () => {
  const words = (minLength: number) => fc.array(fc.constantFrom('é', 'b', 'c', '7', '42'), { minLength });
  const property = fc.property(words(3), words(0), fc.constantFrom(' ', ', ', '(\n'), (hidden, around, gap) => {
    const text = [...around, ...hidden, ...around].join(gap);
    const told = withoutQuotes(text, [hidden.join(' ')], []);
    for (const at of hidden.slice(2).keys()) expect(told).not.toContain(hidden.slice(at, at + 3).join(gap));
    expect(withoutQuotes(text, [hidden.join(' ')], [text])).toBe(text);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
