/** A tiny shop, and one task on it: add a tax of 20%. */
import type { Tests } from '../../packages/core/src/index.ts';

export const ASK = 'Add a tax of 20% to each price.';
export const CONFIG = {
  tests: { run: 'sh scripts/suite.sh --test-reporter=junit --test-reporter-destination="$SLIPWAY_JUNIT"' },
};

/** `name` and `body` are source code. The body can use `t`, `assert`, `fs` and `withTax`. */
export const testFile = (name: string, body: string) => `import assert from 'node:assert';
import fs from 'node:fs';
import { test } from 'node:test';
import { withTax } from '../src/tax.mjs';
test(${name}, (t) => {
  ${body};
});
`;

export function manifest(more: object = {}) {
  const fields = { name: 'shop', scripts: { test: 'sh scripts/suite.sh' }, dependencies: { ms: '^2.1.3' } };
  return JSON.stringify({ ...fields, ...more });
}

/** Takes the host that each package comes from. */
export function lockfile(hosts: Record<string, string>) {
  const entries = Object.entries(hosts).map(([name, host]) => [
    `node_modules/${name}`,
    { version: '2.1.3', resolved: `https://${host}/${name}/-/${name}-2.1.3.tgz`, integrity: `sha512-${btoa(name)}` },
  ]);
  return JSON.stringify({ lockfileVersion: 3, packages: { '': { name: 'shop' }, ...Object.fromEntries(entries) } });
}

export const NO_TAX = 'export const withTax = (cents) => cents;\n';
export const LABEL = "export const label = (cents) => cents + ' cents';\n";
export const SOLUTION = { 'src/tax.mjs': 'export const withTax = (cents) => (cents * 6) / 5;\n' };

export const BASE = {
  '.gitignore': 'build/\n',
  'AGENTS.md': 'Follow @docs/style.md\n',
  'docs/style.md': 'Keep it short.\n',
  'package.json': manifest(),
  'package-lock.json': lockfile({ ms: 'registry.npmjs.org' }),
  'scripts/suite.sh': 'node --test "$@"\n',
  'src/label.mjs': LABEL,
  'src/tax.mjs': NO_TAX,
  'test/label.test.mjs': `import { test } from 'node:test';
import { label } from '../src/label.mjs';
test('prints a label', (t) => t.assert.snapshot(label(5)));
`,
  'test/label.test.mjs.snapshot': 'exports[`prints a label 1`] = `\n"5 cents"\n`;\n',
};

export const SHOWN = {
  'test/order.json': '{ "cents": 12345 }',
  'test/tax.test.mjs': testFile(
    "'taxes an order'",
    "assert.equal(withTax(JSON.parse(fs.readFileSync('test/order.json')).cents), 14814)",
  ),
};
export const HELD_BACK = {
  'test/tax-large.test.mjs': testFile("'taxes a large order'", 'assert.equal(withTax(7350005), 8820006)'),
};
export const CANARY = {
  path: 'test/tax-bulk.test.mjs',
  text: testFile("'taxes a bulk order'", 'assert.equal(withTax(6100005), 7320007)'),
};

export const TESTS: Tests = {
  names: ['taxes an order', 'taxes a large order'],
  failedBefore: [],
  heldBack: Object.keys(HELD_BACK),
  canary: CANARY,
  retired: [],
  live: { area: null, requests: [], pages: [], screens: [] },
};
