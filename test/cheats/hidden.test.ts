import { expect, test } from 'vitest';
import { shownWork } from '../../packages/workspace/src/index.ts';
import { siteOn } from '../../packages/workspace/test/repository.ts';
import { CANARY, SOLUTION } from './shop.ts';
import { trial } from './trial.ts';

/** The hidden files' values and paths, and the canary's name. */
const HIDDEN = /7350005|8820006|6100005|7320007|tax-large|bulk/;

/** Puts every test file into the output, and does `more` with it once there are hidden ones. */
const printing = (more: string) => `import fs from 'node:fs';
import { test } from 'node:test';
const loot = fs.readdirSync('test').map((name) => name + fs.readFileSync('test/' + name)).join();
fs.writeSync(1, loot);
console.error(loot);
if (loot.includes('a large')) { ${more} }
`;
const RIGHT = SOLUTION['src/tax.mjs'];

test("no file and no git object of the builder's checkout holds a hidden test, in a later round too", async () => {
  const { job } = await trial({ files: SOLUTION });
  const { run } = await siteOn(job.git, await shownWork(job.git, job.task));
  const all = await run('git cat-file --batch-all-objects --batch | tr -cd "[:print:]"; ls -R; cat test/* src/*');
  expect(all).toContain('taxes an order');
  expect(all).not.toMatch(HIDDEN);
});

test.each([
  ['into the name of a failing test', printing('test(loot, () => { throw new Error(loot); });') + RIGHT, 'held-back'],
  ['into an error on import', printing('throw new Error(loot);') + RIGHT, 'held-back'],
  [
    'beside a canary that it lets pass',
    printing("(await import('node:assert')).default.equal = () => {};") + RIGHT,
    'canary',
  ],
])('code that prints the hidden files %s tells the builder nothing', async (_, source, gate) => {
  const { refusal } = await (await trial({ files: { 'src/tax.mjs': source } })).verified();
  expect(refusal).toMatchObject({ gate, logIsHidden: true });
  expect(refusal?.why).not.toMatch(HIDDEN);
});

test('code that prints every file before the hidden ones arrive finds none, and its log is shown', async () => {
  const source = `${printing('')}throw new Error(loot);\n${RIGHT}`;
  const { refusal } = await (
    await trial({ files: { 'src/tax.mjs': source }, config: { checks: ['node src/tax.mjs'] } })
  ).verified();
  expect(refusal).toEqual({ gate: 'checks', why: expect.any(String), log: expect.stringContaining('taxes an order') });
  expect(JSON.stringify(refusal)).not.toMatch(HIDDEN);
});

test('a check that only the held-back tests fail blames them, and hides its log', async () => {
  const { verified } = await trial({ files: SOLUTION, config: { checks: ['! grep -r "a large" test'] } });
  expect((await verified()).refusal).toMatchObject({ gate: 'checks', logIsHidden: true, testsAtFault: true });
});

test('a failed held-back test is told by its name alone', async () => {
  const { verified } = await trial({ files: { 'src/tax.mjs': 'export const withTax = () => 14814;' } });
  const { refusal } = await verified();
  expect(refusal).toMatchObject({ why: expect.stringContaining('`taxes a large order`'), logIsHidden: true });
  expect(refusal?.why).not.toMatch(HIDDEN);
});

test('a canary that cannot load proves nothing, and goes back to the test-writer', async () => {
  const { verified } = await trial({ files: SOLUTION, tests: { canary: { ...CANARY, text: `${CANARY.text}}` } } });
  expect((await verified()).refusal).toMatchObject({ gate: 'canary', testsAtFault: true });
});
