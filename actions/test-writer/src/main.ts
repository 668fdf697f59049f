import { openSession, readEndpoint, testWriterAnswer, testWriterBriefing, withTries } from '@slipway/agents';
import {
  failsFirst,
  listed,
  MAX_TRIES,
  type Outcome,
  type Refusal,
  refused,
  stuck,
  testPathMatcher,
} from '@slipway/core';
import { runStage } from '@slipway/github';
import { Prover } from '@slipway/proof';
import { Draft, type EntryChange, openSite, type StageJob, withTests } from '@slipway/workspace';

export function main(): Promise<void> {
  return runStage('test-writer', writeTests);
}

async function writeTests(job: StageJob): Promise<Outcome> {
  const endpoint = readEndpoint();
  const { task, config, git } = job;
  // Without any earlier build, so that the tests are seen to fail on the base.
  await using site = await openSite(job, { ...task.work, head: task.work.tests });
  const prover = new Prover(site, config);
  const broken = await prover.setup();
  if (broken) return refused(broken, 'The setup fails before any change is made.');

  const draft = await Draft.begin(git, site);
  await using session = await openSession('test-writer', job, site, endpoint, { locked: [], keep: keepTests });
  const isTest = testPathMatcher(config);
  let strays: EntryChange[] = [];

  async function keepTests(): Promise<void> {
    const changes = await draft.changes();
    const tests = changes.filter(({ path }) => isTest(path));
    strays = changes.filter(({ path }) => !isTest(path));
    job.made.work = await withTests(git, task.work, tests);
    await draft.keepOnly(tests);
  }

  const result = await withTries(testWriterBriefing(task, config), async (prompt, last): Promise<Outcome | Refusal> => {
    const answer = await session.ask(prompt, testWriterAnswer);
    if (answer.outcome === 'stuck') return stuck(`The test-writer is stuck.\n\n${answer.summary}`);
    if (strays.length > 0 && !last) {
      const why = `These files are not tests, so your changes to them were undone: ${listed(strays.map(({ path }) => path))}.`;
      return { gate: 'lock', why, log: '' };
    }
    const names = [...new Set(answer.tests)];
    const run = await draft.undoing(() => prover.tests());
    const failedBefore = failsFirst(run, names, job.made.work.tests !== task.work.base);
    return 'gate' in failedBefore ? failedBefore : { kind: 'tested', tests: { names, failedBefore } };
  });
  return 'gate' in result ? refused(result, `The test-writer had no usable tests after ${MAX_TRIES} tries.`) : result;
}
