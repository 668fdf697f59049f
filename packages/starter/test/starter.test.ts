import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { DEMO_SCENARIO, STARTER_APP } from '../src/index.ts';

const CANARY = 'a long run of repeats is counted';
const HELD_BACK = ['repeats of several things are counted apart'];

function copyOfApp() {
  const dir = mkdtempSync(join(tmpdir(), 'slipway-starter-'));
  const app = join(dir, 'app');
  cpSync(STARTER_APP, app, { recursive: true });
  const env = { PATH: process.env.PATH, STAGING_DIR: join(dir, 'staging'), SLIPWAY_JUNIT: join(dir, 'junit.xml') };
  const sh = (script: string) => spawnSync('sh', ['-ec', script], { cwd: app, env, encoding: 'utf8' });
  onTestFinished(() => {
    sh('node scripts/staging.js stop');
    rmSync(dir, { recursive: true });
  });

  /** The names of the tests that failed, by the JUnit report. */
  function failingTests() {
    sh(JSON.parse(readFileSync(join(app, 'package.json'), 'utf8')).scripts.test);
    const cases = [...readFileSync(env.SLIPWAY_JUNIT, 'utf8').matchAll(/<testcase name="([^"]*)".*/g)];
    expect(cases.length).toBeGreaterThan(5);
    return cases.filter(([tag]) => tag.includes(' failure=')).map(([, name]) => name);
  }
  return { sh, failingTests };
}

test("the demo's tests fail first, its first try fails on letter case, and its second fails only the canary", () => {
  const { sh, failingTests } = copyOfApp();
  const roles = parse(readFileSync(DEMO_SCENARIO, 'utf8')).agents['*'];
  const [writer] = roles['test-writer'];

  const afterEach = [writer, ...roles.builder].map(({ run }) => {
    expect(sh(`SLIPWAY_PROOF=true\n${run}`)).toMatchObject({ status: 0, stderr: '' });
    return failingTests().sort();
  });
  expect(afterEach).toEqual([
    [CANARY, ...writer.answer.tests].sort(),
    [CANARY, 'letter case does not make a new item', ...HELD_BACK],
    [CANARY],
  ]);
  expect(sh('node scripts/check.js').status).toBe(0);
});

test('a deploy replaces the running copy and migrates its data, and stop ends it', async () => {
  const { sh } = copyOfApp();
  const deploy = (sha: string) =>
    sh(`SLIPWAY_SHA=${sha} node scripts/staging.js deploy`).stdout.trim().split(' ').at(-1);

  await fetch(`${deploy('aaa111')}/api/items`, { method: 'POST', body: '{"name":"Milk"}' });
  sh(`echo "ALTER TABLE items ADD aisle INTEGER DEFAULT 7;" > migrations/002-aisle.sql`);
  const address = deploy('bbb222');
  expect(await (await fetch(`${address}/api/items`)).json()).toEqual([
    { id: 1, name: 'Milk', bought: false, aisle: 7 },
  ]);

  sh('echo "DELETE FROM items; NOT SQL;" > migrations/003-broken.sql');
  expect(sh('SLIPWAY_SHA=ccc333 node scripts/staging.js deploy').status).toBe(1);
  expect(await (await fetch(`${address}/api/items`)).json()).toHaveLength(1);
  expect(JSON.parse(sh('node scripts/staging.js health').stdout)).toEqual({ status: 'ok', commit: 'bbb222' });

  sh('node scripts/staging.js stop');
  await expect(fetch(`${address}/health`)).rejects.toThrow();
  expect(sh('node scripts/staging.js health').status).toBe(1);
});
