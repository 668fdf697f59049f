import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { caseFinder, totalsOf } from '@slipway/core';
import { expect, test } from 'vitest';
import { parseJUnit } from '../src/junit.ts';

const ODD = `odd <a> & "b" 'c' é 機 😀`;
const CART = 'surefire/TEST-shop.CartTest';
const DOUBLES = 'surefire/TEST-shop.DoublesTest';
const xmlOf = (runner: string) => readFileSync(join(import.meta.dirname, 'reports', `${runner}.xml`), 'utf8');

function casesOf(runner: string, xml = xmlOf(runner)) {
  const report = parseJUnit(xml);
  if ('problem' in report) throw new Error(report.problem);
  return report.cases;
}

const outcomes = (runner: string, name: string) =>
  caseFinder(casesOf(runner))(name)
    .map(({ status, retried }) => (retried ? `${status}-retried` : status))
    .join(' ');

test.each([
  ['node-20', 9, 3, 4],
  ['node-24', 9, 3, 4],
  ['node-20-parent', 2, 1, 0],
  ['node-24-parent', 2, 1, 0],
  ['node-24-exits', 1, 0, 0],
  ['vitest', 9, 3, 2],
  ['vitest-killed', 3, 1, 0],
  ['jest', 10, 4, 1],
  ['jest-default', 10, 2, 1],
  ['pytest', 12, 5, 2],
  ['pytest-broken', 0, 1, 0],
  ['gotestsum', 9, 3, 1],
  ['gotestsum-rerun', 8, 3, 1],
  ['nextest', 7, 1, 0],
  ['nextest-fail-fast', 3, 1, 0],
  [CART, 2, 2, 1],
])('%s has %i passed, %i failed and %i skipped', (runner, passed, failed, skipped) => {
  expect(totalsOf({ ended: 'failed', log: '', report: { cases: casesOf(runner) } })).toEqual({
    passed,
    failed,
    skipped,
  });
});

test.each([
  ...['node-20', 'node-24', 'vitest', 'jest', 'jest-default'].flatMap((runner) => [
    [runner, 'adds', 'passed'],
    [runner, 'fails', 'failed'],
    [runner, 'is skipped', 'skipped'],
    [runner, 'cart > when empty > costs nothing', 'passed'],
    [runner, 'cart repeats', 'passed failed'],
    [runner, 'doubles 2', 'passed'],
    [runner, 'two\nlines', 'passed'],
    [runner, ODD, 'passed'],
  ]),
  ['node-24', 'costs nothing', 'passed'],
  ['node-24', 'parent', 'passed'],
  ['node-24', 'fails to do', 'skipped'],
  ['node-24', 'test/broken.test.mjs', 'failed'],
  ['vitest', 'is to do', 'skipped'],
  ['vitest', 'test/cart.test.js > cart > repeats', 'passed failed'],
  ['vitest', 'test/broken.test.js', 'failed'],
  ['jest', 'test/broken.test.js', 'failed failed'],
  ['pytest', 'test_adds', 'passed passed'],
  ['pytest', 'test_known', 'skipped'],
  ['pytest', 'test_doubles[1]', 'passed'],
  ['pytest', 'test_teardown', 'failed'],
  ['pytest', 'test_both', 'failed failed'],
  ['pytest', 'test_flaky', 'passed-retried'],
  ['pytest', 'tests.test_cart.TestCart.test_adds', 'passed'],
  ['gotestsum', 'TestCart', 'passed'],
  ['gotestsum', 'TestCart/when_empty/costs_nothing', 'passed'],
  ['gotestsum', 'TestSkipped', 'skipped'],
  ['gotestsum', 'TestMain', 'failed'],
  ['gotestsum-rerun', 'TestFlaky', 'failed passed'],
  ['nextest', 'tests::größe', 'passed'],
  ['nextest', 'shop::cart adds', 'passed'],
  ['nextest', 'tests::flaky', 'passed-retried'],
  ['nextest', 'tests::fails', 'failed-retried'],
  [CART, 'shop.CartTest#adds', 'passed'],
  [CART, 'flaky', 'passed-retried'],
  [CART, 'throwsUp', 'failed-retried'],
  [DOUBLES, 'doubles[<a> & "b" é]', 'passed'],
  ['surefire/TEST-shop.BrokenTest', 'loads', 'failed-retried'],
])('in %s, %j is %s', (runner, name, expected) => {
  expect(outcomes(runner, name)).toBe(expected);
});

test.each([
  ['vitest', 'costs nothing', 'passed'],
  ['jest', 'costs nothing', 'passed'],
  ['pytest', 'tests/test_cart.py::test_fails', 'failed'],
  ['pytest', 'tests/test_cart.py::TestCart::test_adds', 'passed'],
  ['pytest', 'TestCart::test_adds', 'passed'],
  ['pytest', 'test_doubles', 'passed passed passed'],
  ['gotestsum', 'TestCart/when empty/costs nothing', 'passed'],
  ['gotestsum', 'cart.TestAdds', 'passed'],
  ['nextest', 'costs_nothing', 'passed'],
  [CART, 'CartTest#adds', 'passed'],
  [CART, 'adds()', 'passed'],
  [DOUBLES, 'doubles', 'passed passed'],
])('in %s, the shorter spelling %j is %s', (runner, name, expected) => {
  expect(outcomes(runner, name)).toBe(expected);
});

test.each(['node-20', 'node-24', 'vitest', 'gotestsum-rerun', 'nextest'])(
  '%s is partial with a case cut out',
  (runner) => {
    const xml = xmlOf(runner).replace(/<testcase .*?<\/testcase>/s, '');
    expect(parseJUnit(xml)).toEqual({ problem: expect.stringContaining('is partial: it counts') });
  },
);

test('a pytest run that was stopped is partial', () => {
  expect(parseJUnit(xmlOf('pytest-exits'))).toEqual({ problem: expect.stringContaining('pytest was stopped') });
});

test('skipped tests may be counted and not listed', () => {
  expect(casesOf('', '<testsuites tests="2" skipped="1"><testcase name="a"/></testsuites>')).toHaveLength(1);
});

test('a parent that fails because its subtest did is no second failure', () => {
  const xml = xmlOf('node-24').replace('<!-- fail 3 -->', '<!-- fail 4 -->');
  expect(casesOf('', xml)).toEqual(casesOf('node-24'));
});

test("jest's tests keep their identity when another comes first in their file", () => {
  const xml = xmlOf('jest-default').replace('name="undefined"', 'name="cart"');
  expect(casesOf('', xml)).toEqual(casesOf('jest-default'));
});
