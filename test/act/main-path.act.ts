import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFailed, onTestFinished, test } from 'vitest';
import { installEngine } from '../../packages/agents/src/index.ts';
import { type GitHub, startGitHub } from '../../packages/rehearsal/src/github/index.ts';
import { startRehearsal } from '../../packages/rehearsal/src/index.ts';
import { type ScriptedModel, startModel } from '../../packages/rehearsal/src/model/index.ts';
import { gitIn } from '../../packages/rehearsal/src/rehearsal/bare.ts';
import { readTask } from '../../packages/rehearsal/src/rehearsal/ledger.ts';
import { callerText } from '../../packages/rehearsal/src/rehearsal/workflows.ts';
import { act as playStep } from '../../packages/rehearsal/src/scenario/act.ts';
import { ciTool } from '../../scripts/ci-tools.ts';
import { BRANCH, makeRepository } from '../support/repository.ts';
import { GOOD_AGENTS, TITLE } from '../support/task.ts';
import { ActService } from './act-service.ts';
import { copyReleaseForAct } from './release-copy.ts';

const NO_CHATS = { slack: () => expect.unreachable(), telegram: () => expect.unreachable() };

const TOOL_CACHE = join(import.meta.dirname, '../../.slipway/tools');
const scenario = { steps: [{ open: [{ title: TITLE }] }], agents: { '*': GOOD_AGENTS } };

test('act takes a task from label to staged, with the same jobs and the same tree as our driver', async ({
  signal,
}) => {
  const theirs = await underAct(signal);
  expect(theirs).toMatchObject({ state: 'staged', stagingShowsMain: true });
  expect(theirs).toEqual(await underDriver());
});

async function underAct(signal: AbortSignal) {
  const program = ciTool('act');
  await installEngine('claude', TOOL_CACHE);
  const { dir, source, staging } = project();
  const github = await startGitHub({ dir: join(dir, 'github'), source });
  onTestFinished(() => github.close());
  const model = await startModel({ scripts: scenario.agents, titleOf: () => github.state.issues[0]?.title ?? '' });
  onTestFinished(() => model.close());

  const { owner } = github.repository;
  const service = new ActService({
    program,
    host: github,
    dir,
    caller: callerText(owner, []),
    release: await copyReleaseForAct(join(dir, 'release'), owner),
    toolCache: TOOL_CACHE,
    secrets: { ANTHROPIC_API_KEY: model.key, STAGING_ENV: staging.env },
    vars: { ANTHROPIC_BASE_URL: model.url },
    signal,
  });
  onTestFailed(() => console.error(service.log.join('\n')));
  github.connect(service);
  for (const step of scenario.steps) {
    playStep(github, NO_CHATS, step);
    await service.rest();
  }
  return { jobs: service.jobs, ...resultOf(github, model, staging.health()) };
}

async function underDriver() {
  const { dir, source, staging } = project();
  const secrets = { STAGING_ENV: staging.env };
  const rehearsal = await startRehearsal({ dir, source, scripts: scenario.agents, deploy: true, secrets });
  onTestFinished(() => rehearsal.close());
  await rehearsal.play(scenario.steps);

  const jobs = rehearsal.driver.runs
    .flatMap(({ event, jobs }) => jobs.map(({ name, conclusion }) => ({ event, job: name, conclusion })))
    .filter(({ conclusion }) => conclusion !== 'skipped');
  return { jobs, ...resultOf(rehearsal.github, rehearsal.model, staging.health()) };
}

function resultOf({ repository: { gitDir } }: GitHub, model: ScriptedModel, health = '') {
  return {
    state: readTask(gitDir, 1)?.state,
    prompted: model.prompts.map(({ role }) => role),
    tree: gitIn(gitDir, 'ls-tree', '-r', BRANCH).split('\n'),
    stagingShowsMain: health.includes(gitIn(gitDir, 'rev-parse', BRANCH).trim()),
  };
}

function project() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'act-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const staged = join(dir, 'staged');
  const config = {
    // act runs every job on this one machine.
    runners: { shared: true },
    staging: { deploy: 'echo "$SLIPWAY_SHA" > "$STAGED"', health: 'cat "$STAGED"' },
  };
  const staging = { env: `STAGED=${staged}`, health: () => readFileSync(staged, 'utf8') };
  return { dir, source: makeRepository(join(dir, 'source'), { config }), staging };
}
