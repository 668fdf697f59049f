import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { rehearse, type World } from '../support/rehearse.ts';
import { CONFIG_PATH, configText } from '../support/repository.ts';
import { scratch } from '../support/scratch.ts';
import { NO_TEST_NEEDED, OLD_TEST, UNTESTED } from '../support/task.ts';
import { found } from '../support/view.ts';

const ci = (mended: string) => `name: CI
on: pull_request
permissions: {}
jobs:
  build: { runs-on: ubuntu-latest, steps: [{ run: test -e ${mended} }] }
  test: { runs-on: ubuntu-latest, needs: build, steps: [{ run: 'true' }] }
  docs: { runs-on: ubuntu-latest, if: github.event_name == 'push', steps: [{ run: 'true' }] }
`;

// One pull request meets each state of the repository's CI in turn, so the tests run in order.
let world: World;
let mended: string;

beforeAll(async () => {
  const held = new AsyncDisposableStack();
  mended = join(held.use(scratch()).dir, 'mended');
  const files = { ...OLD_TEST, '.github/workflows/ci.yml': ci(mended) };
  world = held.use(await rehearse({ runOwnWorkflows: true, files, agents: { triage: UNTESTED } }));
  return () => held.disposeAsync();
});

test('a run that GitHub holds is not green, and one notice says who can approve it', async () => {
  world.ask();
  await world.rest();

  expect(world.task()).toMatchObject({ hold: { reason: 'permission' }, merge: null });
  expect(world.notices()).toEqual([expect.stringMatching(/someone with write access approves them.*ci\.yml/)]);
});

test('a failed job stops the merge after two fixes, though the job after it was only skipped', async () => {
  world.people.approveRuns();
  await world.rest();

  expect(world.checks(world.pull().head.sha)).toMatchObject({ build: 'failure', test: 'skipped' });
  expect(world.notice()).toMatch(/These checks still fail after 2 fixes: `build`/);
  expect(world.pull().merged).toBeNull();
});

test('a skipped job stops the merge of a run that passed', async () => {
  writeFileSync(mended, '');
  const run = world.driver.runs.find(({ workflow }) => workflow.name === 'CI');
  world.driver.rerun(found(run, 'run of CI').id, 'all');
  await world.rest();

  expect(world.notice()).toContain('These checks were skipped: `docs`.');
  expect(world.pull().merged).toBeNull();
});

test('once the config allows the skip, the work is verified on the new base, and waits for a pending check', async () => {
  const base = world.people.commit({ files: { [CONFIG_PATH]: configText({ merge: { maySkip: 'docs' } }) } });
  world.people.schedule();
  await world.rest();
  world.people.postCheckRun({ ref: world.task().branch, name: 'scan' });
  world.people.approveRuns();
  await world.rest();

  expect(world.task()).toMatchObject({ work: { base }, verification: { sha: world.pull().head.sha }, merge: null });
  expect(world.checks(world.pull().head.sha)).toMatchObject({ build: 'success', test: 'success', scan: null });
});

test('the end of the last check brings the merge, and only the fixes were paid for twice', async () => {
  world.people.postCheckRun({ ref: world.task().branch, name: 'scan', conclusion: 'success' });
  await world.rest();

  expect(world.pull().merged?.sha).toBe(world.tip());
  expect(world.roles()).toEqual(['triage', 'builder', 'reviewer', 'builder', 'builder']);
});

test('the task needed no new test, so it had no test-writer, and the reviewer and the evidence say why', () => {
  expect(world.jobs('test-writer')).toEqual([]);
  for (const text of [world.prompts('reviewer')[0]?.prompt, world.pull().body]) {
    expect(text).toContain(NO_TEST_NEEDED);
    expect(text).toContain('no new tests, no held-back tests and no canary');
  }
});
