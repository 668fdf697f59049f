import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { stubbornProcess } from '../support/processes.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { CONFIG_PATH, configText } from '../support/repository.ts';
import { SOLVE, TEST_NAME, TEST_PATH, write, writeTest } from '../support/task.ts';
import { found } from '../support/view.ts';

// One task meets a fault at each stage in turn, and a person has it go on each time. So the tests run in order.
const stubborn = stubbornProcess();
const AGENTS = { builder: { fallback: 'codex' }, reviewer: { provider: 'subscription' } };
let world: World;
let cancelled: number;

beforeAll(async () => {
  world = await rehearse({
    github: { tokensStartWorkflows: true },
    config: { agents: { ...AGENTS, 'test-writer': { timeout: '15s' } } },
    agents: {
      triage: [{ fault: 'no-answer' }, {}],
      'test-writer': [{ run: writeTest().run + stubborn.start, fault: 'hang' }, { answer: { tests: [TEST_NAME] } }],
      builder: [
        { run: stubborn.start, fault: 'hang' },
        { run: write('src/half.txt', 'half') + stubborn.start, fault: 400 },
        { run: write('src/more.txt', 'more'), fault: 402 },
        { run: SOLVE },
      ],
      reviewer: [{ answer: { verdict: 'looks fine' } }, {}],
    },
  });
  return world.close;
});

function expectStopAt(stage: string, words: string) {
  expect(world.job(stage)).toMatchObject({ conclusion: 'failure', annotations: [{ level: 'error' }] });
  expect(world.task()).toMatchObject({ state: 'needs-human', hold: { reason: 'stuck' }, claim: null, merge: null });
  expect(world.notice()).toContain(`The ${stage} stage failed.`);
  expect(world.notice()).toContain(words);
  expect(world.state.pulls.filter(({ draft }) => !draft)).toEqual([]);
  expect(stubborn.isRunning()).toBe(false);
}

test('an engine that exits 0 without an answer fails its stage', async () => {
  world.ask();
  await world.rest();

  expectStopAt('triage', 'without giving its answer');
});

test('an engine that hangs is ended with all that it started, and its work can be fetched', async () => {
  world.relabel();
  while (!stubborn.isRunning() && world.notices().length === 1) await setTimeout(500);
  expect(stubborn.isRunning()).toBe(true);
  await world.rest();

  expectStopAt('test-writer', 'had not finished after 15 seconds');
  expect(world.followNotice()('show', `slipway-1:${TEST_PATH}`)).toContain(TEST_NAME);
});

test('a cancelled run keeps its finished stages, and stays stopped', async () => {
  world.people.commit({ files: { [CONFIG_PATH]: configText({ agents: AGENTS }) } });
  world.relabel();
  while (!stubborn.isRunning() && world.notices().length === 2) await setTimeout(500);
  cancelled = found(world.task().claim, 'claim').run;
  world.driver.cancel(cancelled);
  await world.rest();

  expect(world.task()).toMatchObject({ state: 'needs-human', claim: null, tests: { names: [TEST_NAME] } });
  expect(world.notice()).toContain('The run was cancelled');
  expect(stubborn.isRunning()).toBe(false);
});

test('a re-run of its failed jobs alone does nothing, since their claim is over', async () => {
  world.driver.rerun(cancelled, 'failed');
  await world.rest();

  expect(world.job('builder').annotations).toMatchObject([{ message: expect.stringContaining('no longer holds') }]);
  expect(world.prompts('builder')).toHaveLength(1);
});

test("an engine that fails leaves its work as a draft, and the stage's cost is on record", async () => {
  world.relabel();
  await world.rest();

  expectStopAt('builder', '400');
  expect(world.file('src/half.txt', world.pull().head.sha)).toBe('half\n');
  expect(world.task().spent.findLast(({ stage }) => stage === 'builder')?.usage.outputTokens).toBeGreaterThan(0);
});

test("when Claude's quota runs out in mid-build, Codex finishes the work in the same job", async () => {
  world.relabel();
  await world.rest();

  expect(world.job('builder').conclusion).toBe('success');
  expect(world.prompts('builder').slice(-2)).toMatchObject([{ engine: 'claude' }, { engine: 'codex' }]);
  expect(world.file('src/more.txt', world.pull().head.sha)).toBe('more\n');
});

test('an invalid verdict is no approval, even of work that passed verify', () => {
  expectStopAt('reviewer', 'not in the form asked for');
  expect(world.checks(world.pull().head.sha)).toEqual({ 'Slipway verify': 'success' });
  expect(world.file('src/half.txt', world.pull().head.sha)).toBe('half\n');
});

test('doubled events then do the rest once', async () => {
  const { people, driver, github } = world;
  world.relabel();
  people.redeliver(found(github.events.at(-1), 'event'));
  driver.rerun(cancelled, 'all');
  await people.dispatch('slipway.yml', { inputs: { issue: '1' } });
  await world.rest();

  expect(world.state.pulls).toMatchObject([{ merged: { sha: world.tip() } }]);
});

test('each fault cost one notice, and no finished stage was paid for again', () => {
  expect(world.notices()).toHaveLength(5);
  expect(world.comments()).toHaveLength(6);
  expect(world.roles().join(' ')).toBe(
    'triage triage test-writer test-writer builder builder builder builder reviewer reviewer',
  );
});
