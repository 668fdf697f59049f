import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { breaches, type FileChange, parseConfig, testPathMatcher } from '../src/index.ts';

const isTest = testPathMatcher(parseConfig('tests: { run: t, paths: qa/**, except: [src/e2e, src/ab_test.go] }'));
const added = (path: string): FileChange => ({ path, status: 'added' });

test.each(
  `qa/a.txt test/a.js a/b/Tests/c/d.json e2e/a.ts web/cypress/a.js a/__snapshots__/b a/__tests__/b.js a/__mocks__/b.js
  pkg/testdata/a/b.bin ShopTests/Cart.swift ios/ShopUITests/a.png Shop.Tests/Cart.cs a/fixtures/b.json src/fixtures/carts.js src/cart.fixture.json src/cart-test.ts src/testHelpers.js src/app.e2e-spec.ts shop/test.py golden/a/b.txt
  src/cart.test.ts src/Cart.SPEC.tsx src/cart.test.js.snap cart_test.go shop/test_cart.py shop/tests.py conftest.py
  src/CartTest.java src/main/CartTests.kt a.snap spec/models/cart_spec.rb spec/support/a.yml src/tests.rs test.js
  src/.hidden.test.js a.spec.ts-snapshots/b.png features/cart.feature`.split(/\s+/),
)('%s is a test file', (path) => expect(isTest(path)).toBe(true));

test.each(
  `src/cart.ts src/latest.js src/contests/a.js src/Contest.java src/attest.py spec/openapi.yml
  docs/testing.md src/protest_go.go src/e2e/encrypt.ts SRC/E2E/keys.json src/ab_test.go`.split(/\s+/),
)('%s is not', (path) => expect(isTest(path)).toBe(false));

const LOCKED = `test/été.js test/help.ts test/lib/index.js test/data.json tests/test_a.py tests/cart.rs src/a.test.js
  e2e/a.spec.ts bin/ship.bats shop/cart.golden`.split(/\s+/);

test.each([
  ['the file in capitals', 'TEST/ÉTÉ.JS'],
  ['the file with loose accents', 'test/e\u0301te\u0301.js'],
  ['the file with a long s', 'te\u017ft/help.ts'],
  ["a file or a link in its folder's place", 'test/lib'],
  ['the same, further up', 'Tests'],
  ['another extension', 'test/help.js'],
  ['no extension', 'test/help'],
  ['a folder with an index', 'test/help/index.js'],
  ['a module before a folder', 'test/lib.js'],
  ['a module before data', 'test/data.js'],
  ['a Python package', 'tests/test_a/__init__.py'],
  ['a snapshot for jest', 'src/__snapshots__/a.test.js.snap'],
  ['a snapshot for node:test', 'src/a.test.js.snapshot'],
  ['a snapshot for syrupy', 'tests/__snapshots__/test_a.ambr'],
  ['one in a file of its own', 'tests/__snapshots__/test_a/test_total.json'],
  ['a screenshot for Playwright', 'e2e/a.spec.ts-snapshots/home-linux.png'],
  ['a snapshot for insta', 'tests/snapshots/cart__total.snap'],
])('adding %s breaks the lock', (_, path) => expect(breaches([added(path)], LOCKED)).toEqual([path]));

test.each(
  `test/own.js test/lib/more.js test/help.md src/a.js src/own.test.js src/__snapshots__/own.test.js.snap bin/ship.sh
  shop/cart.go e2e/own.spec.ts-snapshots/a.png tests/snapshots/own__total.snap`.split(/\s+/),
)('the builder may add %s', (path) => expect(breaches([added(path)], LOCKED)).toEqual([]));

test('a rename breaks the lock at its old name, and a new mode or a link in its place is a change', () => {
  const changes: FileChange[] = [
    { path: 'test/help.ts', status: 'deleted' },
    added('test/renamed.ts'),
    { path: 'bin/ship.bats', status: 'changed' },
    { path: 'test/data.js', status: 'changed' },
  ];
  expect(breaches(changes, LOCKED)).toEqual(['test/help.ts', 'bin/ship.bats']);
});

test('whatever its name, a file among the tests is locked under every spelling, and the product is not', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'aé ß\n"\\*[(!#機'), minLength: 1, maxLength: 6 });
  const path = fc
    .tuple(name, fc.constantFrom('test', '__tests__', 'testdata'), name, name)
    .map((parts) => parts.join('/'));
  const property = fc.property(path, fc.constantFrom('added', 'changed', 'deleted'), (file, status) => {
    const spellings = [file, file.toUpperCase(), file.normalize('NFD')];
    const changes = [...spellings, 'src/cart.js'].map((path) => ({ path, status }));
    expect(breaches(changes, [file, 'src/cart.js'].filter(isTest))).toEqual(spellings);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
