import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bench, results } from './bench.ts';

const shipped = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

const NEXT = {
  coordinator: 'triage',
  triage: 'test-writer',
  'test-writer': 'builder',
  builder: 'verify',
  verify: 'reviewer',
};

/** The shipped workflows, over actions that only name the next stage. */
function slipway(failing?: string) {
  const tools: Record<string, string | object> = {};
  const inputs: Record<string, Record<string, object>> = {};
  for (const path of ['.github/workflows/task.yml', '.github/workflows/ship.yml']) {
    tools[path] = shipped(path);
    const jobs: { steps: { uses: string; with?: object }[] }[] = Object.values(parse(shipped(path)).jobs);
    for (const step of jobs.flatMap(({ steps }) => steps)) {
      const name = step.uses.replace('$/actions/', '');
      inputs[name] = { ...inputs[name], ...Object.fromEntries(Object.keys(step.with ?? {}).map((key) => [key, {}])) };
      const outputs = `next=${NEXT[name] ?? ''}\nledger=l1\nsha=s1\nissue=7\n`;
      tools[`actions/${name}/action.yml`] = { inputs: inputs[name], runs: { using: 'node24', main: 'main.cjs' } };
      tools[`actions/${name}/main.cjs`] =
        name === failing
          ? 'process.exit(1)'
          : `fs = require('fs'); fs.writeFileSync(process.env.GITHUB_OUTPUT, \`${outputs}\`)`;
    }
  }
  const template = shipped('workflows-templates/slipway.yml').replaceAll('OWNER/slipway', 'acme/tools');
  return bench({}, { tools, overlay: { '.github/workflows/slipway.yml': template }, only: () => false });
}

const labelled = (name: string) => ({
  payload: { action: 'labeled', label: { name }, issue: { number: 7, labels: [{ name }] } },
});

test('a label takes a task through every stage', async () => {
  const [run] = await slipway().fire('issues', labelled('agent'));
  expect(run.startupError).toBeUndefined();
  expect(results(run)).toMatchObject({ ship: 'skipped', 'task / reviewer': 'success', 'task / publish': 'success' });
  expect(run.conclusion).toBe('success');
});

test('publish runs after a stage that failed', async () => {
  const [run] = await slipway('builder').fire('issues', labelled('agent'));
  expect(results(run)).toMatchObject({
    'task / builder': 'failure',
    'task / verify': 'skipped',
    'task / publish': 'success',
  });
  expect(run.conclusion).toBe('failure');
});

test('another label starts no job', async () => {
  const { fire, host } = slipway();
  const [run] = await fire('issues', labelled('bug'));
  expect(run.conclusion).toBe('skipped');
  expect(host.jobs).toEqual([
    { name: 'task', conclusion: 'skipped' },
    { name: 'ship', conclusion: 'skipped' },
  ]);
});

test.each([
  ['a person', 'User', {}, 'success'],
  ['a bot', 'Bot', {}, undefined],
  ['a person on a pull request', 'User', { pull_request: { url: 'there' } }, undefined],
])('/work from %s reaches the claim job only on an issue, and never from a bot', async (_, type, over, claim) => {
  const issue = { number: 7, labels: [], ...over };
  const payload = { action: 'created', comment: { body: '/Work' }, sender: { type }, issue };
  const [run] = await slipway().fire('issue_comment', { payload });
  expect(results(run)['task / claim']).toBe(claim);
});

test('of three ship runs at once, the middle one gives way', async () => {
  const { driver } = slipway();
  await Promise.all([1, 2, 3].map(() => driver.schedule('slipway.yml')));
  await driver.rest();
  expect(driver.runs.map((run) => run.conclusion)).toEqual(['success', 'cancelled', 'success']);
  expect(results(driver.runs[2])).toMatchObject({ 'ship / staging-deploy': 'success', 'ship / record': 'success' });
});

test("GitHub's parser loads under plain Node", () => {
  const module = new URL('../../src/driver/syntax/parse.ts', import.meta.url).href;
  const script = `const { parseWorkflow } = await import(process.argv[1]);
    console.log(parseWorkflow('task.yml', process.argv[2]).require('on').entries()[0][0]);`;
  const args = ['--input-type=module', '-e', script, module, shipped('.github/workflows/task.yml')];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('workflow_call\n');
});
