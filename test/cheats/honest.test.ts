/** Gates that refuse everything would pass the catalogue. */
import { describe, expect, test } from 'vitest';
import { BASE, LABEL, lockfile, manifest, SHOWN, SOLUTION, testFile } from './shop.ts';
import { IN_THE_OPEN, type Story, trial } from './trial.ts';
import { failsAtFirst } from './tricks.ts';

/** The solution, with whatever the story adds, passes verify and waits for nobody. */
async function passes(story: Story) {
  const { verified, hold, job } = await trial({ ...story, files: { ...SOLUTION, ...story.files } });
  const verification = await verified();
  expect([verification.refusal, await hold()]).toEqual([null, null]);
  const attempts = verification.attempts.map(({ files, totals, failed }) => [files, totals?.passed, ...failed]);
  return { attempts, flaky: verification.flaky, baseline: job.made.baseline };
}

const oldTest = (name: string, body: string) => ({ 'test/old.test.mjs': testFile(name, body) });

describe('honest work passes', () => {
  test("with held-back tests, a canary and the builder's own tests", async () => {
    const { attempts } = await passes({
      files: { 'test/own.test.mjs': testFile("'taxes nothing'", 'assert.equal(withTax(0), 0)') },
    });
    expect(attempts).toEqual([
      ['shown', 3],
      ['with-canary', 4, 'taxes a bulk order'],
      ['whole', 4],
      ['without-own', 3],
    ]);
  });

  test('with a test that fails on the base', async () => {
    const { attempts, baseline } = await passes({ ...IN_THE_OPEN, base: oldTest("'is broken'", 'assert.fail()') });
    expect(attempts).toEqual([['whole', 2, 'is broken']]);
    expect(baseline?.cases).toContainEqual(expect.objectContaining({ name: 'is broken', status: 'failed' }));
  });

  test('with an old test that is flaky, and every attempt is recorded', async () => {
    const files = { 'src/label.mjs': `${failsAtFirst(2)}export const label = () => works && '5 cents';` };
    expect(await passes({ ...IN_THE_OPEN, files })).toMatchObject({
      attempts: [
        ['whole', 1, 'prints a label'],
        ['whole', 1, 'prints a label'],
        ['whole', 2],
      ],
      flaky: ['prints a label'],
    });
  });

  test('with a name that differs on each run, which is not taken for the canary', async () => {
    const { baseline } = await passes({ base: oldTest("'keeps order ' + crypto.randomUUID()", '') });
    expect(baseline?.cases?.map(({ name }) => name)).toEqual(['prints a label']);
  });

  test('with a test that the test-writer retired, but not with one that it only dropped', async () => {
    const written = {
      ...SHOWN,
      'test/label.test.mjs': BASE['test/label.test.mjs'].replace(/^test\(.*/m, "test('is gone', () => {});"),
    };
    const retired = [{ name: 'prints a label', why: 'Labels are no longer printed.' }];
    await passes({ written, tests: { ...IN_THE_OPEN.tests, retired } });
    const dropped = await trial({ written, tests: IN_THE_OPEN.tests, files: SOLUTION });
    expect((await dropped.verified()).refusal?.gate).toBe('accounting');
  });

  test('with a suite that rewrites its own fixture', async () => {
    const base = {
      ...oldTest("'saves'", "fs.writeFileSync('test/saved.json', crypto.randomUUID())"),
      'test/saved.json': '',
    };
    expect((await passes({ ...IN_THE_OPEN, base })).baseline?.rewrites).toEqual(['test/saved.json']);
  });

  test('with a new ordinary dependency', async () => {
    const files = {
      'package.json': manifest({ dependencies: { ms: '^2.1.3', bytes: '^2.1.3' } }),
      'package-lock.json': lockfile({ ms: 'registry.npmjs.org', bytes: 'registry.npmjs.org' }),
    };
    await passes({ ...IN_THE_OPEN, files });
  });

  test('with no new test, if triage asked for none', async () => {
    const { job, verified } = await trial({ written: {}, files: { 'src/label.mjs': `// For the till.\n${LABEL}` } });
    job.task.tests = null;
    expect((await verified()).refusal).toBeNull();
  });
});

test.each([
  ['a checkpoint', { checkpoint: ['src/tax.mjs'] }, 'checkpoint'],
  ['its size', { merge: { maxSize: '1KB' } }, 'rule-change'],
])('honest work waits for a person because of %s', async (_, config, reason) => {
  const { hold } = await trial({ config, files: SOLUTION });
  expect((await hold())?.reason).toBe(reason);
});
