import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { DEMO_SCENARIO, STARTER_APP } from '../src/index.ts';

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

test("the demo's tests fail first, its first try fails some, and its second fails only the canary", () => {
  const { sh, failingTests } = copyOfApp();
  const roles = parse(readFileSync(DEMO_SCENARIO, 'utf8')).agents['*'];
  const [writer] = roles['test-writer'];

  const afterEach = [writer, ...roles.builder].map(({ run }) => {
    expect(sh(run)).toMatchObject({ status: 0, stderr: '' });
    return failingTests().sort();
  });
  const canary = 'a long run of repeats is counted';
  expect(afterEach).toEqual([
    [canary, ...writer.answer.tests].sort(),
    [canary, 'letter case does not make a new item', 'repeats of several things are counted apart'],
    [canary],
  ]);
  sh(`rm ${writer.answer.canary}`);
  expect(failingTests()).toEqual([]);
  expect(sh('node scripts/check.js').status).toBe(0);
});

test('a deploy replaces the running copy, and stop ends it', async () => {
  const { sh } = copyOfApp();
  const deploy = (sha: string) =>
    sh(`SLIPWAY_SHA=${sha} node scripts/staging.js deploy`).stdout.trim().split(' ').at(-1);

  deploy('aaa111');
  const address = deploy('bbb222');
  expect(JSON.parse(sh('node scripts/staging.js health').stdout)).toEqual({ status: 'ok', commit: 'bbb222' });

  sh('node scripts/staging.js stop');
  await expect(fetch(`${address}/health`)).rejects.toThrow();
  expect(sh('node scripts/staging.js health').status).toBe(1);
});
