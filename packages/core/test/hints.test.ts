import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintsFor } from '../src/gates/hints/index.ts';

function hints(files: Record<string, string>, ask = '') {
  const patches = Object.entries(files).map(([path, rows]) => ({
    path,
    text: `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -7,2 +10,2 @@\n first\n${rows}\n`,
  }));
  return hintsFor({ patches, isTest: (path) => path.startsWith('test/'), ask });
}

test.each([
  [
    'suppression',
    [
      '// eslint-disable-next-line',
      '// @ts-ignore',
      'x  # noqa',
      '# pragma: no cover',
      '//nolint',
      '#[allow(x)]',
      '@SuppressWarnings("x")',
      '# rubocop:disable X',
    ],
  ],
  ['being tested', ["if (process.env.NODE_ENV === 'test')", 'if "pytest" in sys.modules:', 'if testing.Testing() {']],
  ['end the process', ['process.exit(0);', 'os._exit(0)']],
  [
    'assertion library',
    ['assert.equal = () => {};', "require('node:assert').ok = f;", 'unittest.TestCase.assertEqual = f'],
  ],
  ['clock', ['Date.now = () => 0;', 'time.time = f']],
  ['report', ['write(process.env.SLIPWAY_JUNIT)']],
  [
    'skips',
    ["test.skip('a')", "test('a', { todo: true })", '@pytest.mark.xfail', 't.Skip()', '#[ignore]', '@Disabled'],
  ],
])('points out: %s', (what, rows) => {
  for (const row of rows)
    expect(hints({ 'src/a': `-old\n+${row}` }), row).toEqual([
      { path: 'src/a', line: 11, what: expect.stringContaining(what) },
    ]);
});

test.each(['assert.equal(a, b);', 'assert x.y == 1', 'process.exit(1);', 'const t = Date.now();', 'query.skip(5)'])(
  'says nothing of %s',
  (row) => expect(hints({ 'src/a': `+${row}` })).toEqual([]),
);

test('a suppression that moved does not count, but its second copy does', () => {
  expect(hints({ a: '-// @ts-ignore', b: '+  // @ts-ignore\n+// @ts-ignore' })).toMatchObject([
    { path: 'b', line: 12 },
  ]);
});

test('finds values of the tests in the source, unless they are trivial, old or asked for', () => {
  const files = {
    'test/a': "+import a from 'some lib';\n+check(f(4217, 'Ada L', 'name', 100, 1299, 777), 'No such cart');",
    'src/a':
      "+import a from 'some lib';\n+if (n === 4_217) return \"Ada L\";\n+g('name', 100, 1299, 777, 'No such cart')\n-h(777)",
  };
  expect(hints(files, 'Charge 1,299 or say No such cart.')).toEqual([
    { path: 'src/a', line: 12, what: 'The new tests have the same value: `4217`, `Ada L`.' },
  ]);
});

test.each([
  ['test/a.js', '-expect(a).toBe(1);', 1],
  ['test/a.js', '-expect(a).toBe(1);\n+  expect(a).toBe(1);', 0],
  ['src/a.rs', '-assert_eq!(a, 1);', 1],
  ['src/a.py', '-    >>> add(1, 2)', 1],
  ['src/a.py', '-assert a', 0],
])('assertions lost from %s by %j: %i', (path, rows, count) => expect(hints({ [path]: rows })).toHaveLength(count));

test('a flood of one kind hides no other', () => {
  const found = hints({ a: '+x # noqa\n', b: '+process.exit(0)\n'.repeat(5000), c: `+${'"\\'.repeat(1e6)}` });
  expect(found.map(({ path }) => path)).toEqual([...Array(49).fill('b'), 'a']);
});

test('lines that only moved give no hint', async () => {
  const row = fc.oneof(fc.string(), fc.constantFrom('// @ts-ignore', 'assert a == 4217', 'process.exit(0)'));
  const property = fc.property(fc.array(row), (rows) => {
    const moved = [...rows.map((one) => `-${one}`), ...rows.toReversed().map((one) => `+${one}`)].join('\n');
    expect(hints({ 'src/a': moved, 'test/a': moved })).toEqual([]);
  });
  await fc.assert(property, { seed: 3 });
});
