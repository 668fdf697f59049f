import type { ReportedCase } from '@slipway/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseModel } from '../../../src/live/ios/catalog.ts';
import { judgeTests } from '../../../src/live/ios/judge.ts';
import { casesIn } from '../../../src/live/ios/xcresult.ts';
import { failures } from './bench.ts';
import { CATALOG } from './mac.ts';

type Statuses = Record<string, ReportedCase['status']>;

const catalog = { ...CATALOG, devices: {} };
const casesOf = (statuses: Statuses) =>
  Object.entries(statuses).map(([name, status]) => ({ name, status, suites: [], className: 'Tests', detail: '' }));

function judge(before: Statuses | null, after: Statuses, succeeded = !Object.values(after).includes('failed')) {
  return failures({ lines: judgeTests(before && casesOf(before), { succeeded, cases: casesOf(after), log: '' }) });
}

test.each([
  [undefined, 'iPhone 17 Pro', 'iOS 26.10'],
  ['iphone  XS', 'iPhone Xs', 'iOS 18.6'],
  ['iPad Air 11-inch (M4)', 'iPad Air 11-inch (M4)', 'iOS 26.10'],
])('the device %s is the %s with %s', (wanted, device, runtime) => {
  expect(chooseModel(catalog, wanted)).toMatchObject({ device: { name: device }, runtime: { name: runtime } });
});

test.each(['iPhone 18', 'Apple Watch Ultra 3', 'Pixel'])('%s is refused, with the devices that would do', (wanted) => {
  expect(() => chooseModel(catalog, wanted)).toThrow(/one of `iPad Air.*`iPhone 17 Pro`, `iPhone Xs`\.$/);
});

test.each<[Statuses | null, Statuses, string]>([
  [{ a: 'passed', b: 'passed' }, { a: 'passed', b: 'skipped' }, 'got skipped'],
  [{ a: 'passed', b: 'skipped' }, { a: 'passed', b: 'failed' }, '1 test failed: `b`'],
  [null, { a: 'passed', b: 'failed' }, '1 test failed: `b`'],
  [{ a: 'failed' }, { a: 'failed' }, '0 of 1 test passed. None is new.'],
  [null, { a: 'skipped' }, '0 of 1 test passed, with 1 skipped.'],
])('from %j to %j fails', (before, after, line) => {
  expect(judge(before, after)).toEqual([expect.stringContaining(line)]);
});

test('a failed run with no failed test fails', () => {
  expect(judge(null, { a: 'passed' }, false)).toEqual(['The test run broke off.']);
});

test('a run passes exactly when a test passes, all that passed still do, and all that fail did before', async () => {
  const statuses = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('passed', 'failed', 'skipped'));
  const property = fc.property(statuses, statuses, (before, after) => {
    const good =
      Object.values(after).includes('passed') &&
      Object.keys(before).every((name) => before[name] !== 'passed' || after[name] === 'passed') &&
      Object.keys(after).every((name) => after[name] !== 'failed' || before[name] === 'failed');
    expect(judge(before, after).length === 0).toBe(good);
  });
  await fc.assert(property, { seed: 4, numRuns: 500 });
});

test('tests are found at any depth, under their target, and only "Passed" passes', async () => {
  const results = fc.array(fc.constantFrom('Passed', 'Failed', 'Skipped', 'Expected Failure', 'unknown', undefined));
  const property = fc.property(results, fc.nat(4), (all, depth) => {
    let children: Parameters<typeof casesIn>[0] = all.map((result) => ({ nodeType: 'Test Case', name: 't()', result }));
    for (let n = 0; n < depth; n += 1) children = [{ nodeType: 'Test Suite', name: 'Suite', children: [...children] }];
    const cases = casesIn([{ nodeType: 'UI test bundle', name: 'UITests', children: [...children] }]);
    expect(cases.map(({ className, status }) => [className, status === 'passed', status === 'skipped'])).toEqual(
      all.map((result) => ['UITests', result === 'Passed', result === 'Skipped' || result === 'Expected Failure']),
    );
  });
  await fc.assert(property, { seed: 4, numRuns: 100 });
});

test("a test with arguments is one test, with its runs' messages", () => {
  const sourceLocation = { filePath: 'Sums.swift', lineNumber: 4 };
  const run = {
    nodeType: 'Arguments',
    name: '2',
    children: [{ nodeType: 'Failure Message', name: 'No', sourceLocation }],
  };
  const node = {
    nodeType: 'Test Case',
    name: 'Adds up',
    nodeIdentifier: 'adds(n:)',
    result: 'Failed',
    children: [run],
  };
  expect(casesIn([node])).toMatchObject([{ name: 'adds(n:)', status: 'failed', detail: 'Sums.swift:4: No' }]);
});
