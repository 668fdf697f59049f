import { copyFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { stubbornProcess } from '../support/processes.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { SOLVE } from '../support/task.ts';
import { found } from '../support/view.ts';

test('a hand-off whose digest does not match counts for nothing, though it is a valid result', async () => {
  // The first issue's triage lets its task go on, and its artifact is passed off as the second's.
  await using world: World = await rehearse({
    scripts: { Vague: { triage: [{ answer: { kind: 'unclear' } }] } },
    agents: { 'test-writer': [{ answer: { outcome: 'stuck' } }] },
    onProgress(progress) {
      if (progress.type !== 'job-end' || !progress.job.outputs.handoff || world.state.artifacts.length !== 3) return;
      const [first, , third] = world.state.artifacts;
      copyFileSync(found(first, 'artifact').file, found(third, 'artifact').file);
    },
  });
  world.ask();
  await world.rest();
  world.ask('Vague');
  await world.rest();

  expect(world.jobs('publish')[1]?.annotations).toMatchObject([{ message: expect.stringContaining('for nothing') }]);
  expect(world.task(2)).toMatchObject({ brief: null, hold: { reason: 'question' } });
  expect(world.roles()).toEqual(['triage', 'test-writer', 'triage', 'triage']);
});

test('a cancelled run keeps its finished stages and stays stopped, and doubled events then do the rest once', async () => {
  const stubborn = stubbornProcess();
  await using world = await rehearse({
    github: { tokensStartWorkflows: true },
    agents: { builder: [{ run: stubborn.start, fault: 'hang' }, { run: SOLVE }] },
  });
  const { people, driver, github } = world;
  world.ask();
  while (!stubborn.isRunning() && world.notices().length === 0) await setTimeout(500);
  const cancelled = found(world.task().claim, 'claim').run;
  driver.cancel(cancelled);
  await world.rest();

  expect(world.task()).toMatchObject({ state: 'needs-human', claim: null, tests: { names: [expect.any(String)] } });
  expect(world.notices()).toEqual([expect.stringContaining('The run was cancelled')]);
  expect(stubborn.isRunning()).toBe(false);

  // A re-run of the failed jobs alone has the outputs of a claim that is over.
  driver.rerun(cancelled, 'failed');
  await world.rest();

  expect(world.job('builder').annotations).toMatchObject([{ message: expect.stringContaining('no longer holds') }]);
  expect(world.prompts('builder')).toHaveLength(1);

  world.relabel();
  people.redeliver(found(github.events.at(-1), 'event'));
  driver.rerun(cancelled, 'all');
  await people.dispatch('slipway.yml', { inputs: { issue: '1' } });
  await world.rest();

  expect(world.roles()).toEqual(['triage', 'test-writer', 'builder', 'builder', 'reviewer']);
  expect(world.state.pulls).toMatchObject([{ merged: { sha: world.tip() } }]);
  expect(world.comments()).toHaveLength(2);
});
