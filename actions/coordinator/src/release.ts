/** The control jobs of a release. */
import { getBooleanInput, setOutput } from '@actions/core';
import { context } from '@actions/github';
import {
  deploymentSchema,
  type ReleaseAsk,
  releaseAnswer,
  releaseRefusal,
  releaseSchema,
  UserError,
} from '@slipway/core';
import {
  answerRelease,
  type Control,
  planRelease,
  readNeeds,
  readReleaseAsk,
  recordRelease,
  runnerVariable,
} from '@slipway/github';
import { inGroup, receive, say } from '@slipway/workspace';

export const RELEASE_STEPS = new Map([
  ['release-door', door],
  ['release-gate', gate],
  ['release-record', record],
]);

async function door(control: Control): Promise<void> {
  if (await admitted(control)) setOutput('admitted', 'true');
}

async function gate(control: Control): Promise<void> {
  // The door only keeps strangers out of the line. Rights can be taken away while a run waits there.
  const ask = await admitted(control);
  if (!ask) return;
  const plan = await planRelease(control, ask, { ref: context.ref, deploy: getBooleanInput('deploy') });
  if ('why' in plan) {
    await answerRelease(control, ask.comment?.thread ?? null, releaseRefusal(plan.why));
    throw new UserError(plan.why);
  }
  say(`${ask.by} releases ${plan.release.next.sha} as ${plan.release.next.name}.`);
  setOutput('release', plan.release);
  if (plan.runner.length > 0) setOutput('runner', plan.runner);
}

async function record(control: Control): Promise<void> {
  const needs = readNeeds();
  const release = releaseSchema.parse(JSON.parse(needs.gate?.outputs.release ?? 'null'));
  const receipt = needs.deploy?.outputs.handoff;
  const deployment = receipt
    ? (await inGroup('Receive the result of the deploy', () => receive(receipt, deploymentSchema, control.scratch)))
        .result
    : null;
  if (deployment && deployment.sha !== release.next.sha)
    throw new UserError('The result of the deploy is about another commit, so it counts for nothing.');

  const gaps = deployment ? await recordRelease(control, release, deployment) : [];
  const ending = { deployment, gaps, url: control.url, run: control.run.id };
  await answerRelease(control, release.thread, releaseAnswer(release, ending));
  if (gaps.length > 0) throw new UserError(`The record is not complete. Re-run this job alone.\n${gaps.join('\n')}`);
}

/** A stranger gets no answer, which would let anyone make Slipway write. */
async function admitted(control: Control): Promise<ReleaseAsk | null> {
  const triggeringActor = runnerVariable('GITHUB_TRIGGERING_ACTOR');
  const ask = await readReleaseAsk(control, { event: context.eventName, payload: context.payload, triggeringActor });
  if (!('why' in ask)) return ask;
  say(`No release starts. ${ask.why}`);
  return null;
}
