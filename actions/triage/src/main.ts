import { openSession, readEndpoint, type TriageAnswer, triageAnswer, triageBriefing } from '@slipway/agents';
import { blocks, type Outcome } from '@slipway/core';
import { runStage } from '@slipway/github';
import { openSite, type StageJob } from '@slipway/workspace';
import { respond } from './respond.ts';

const NOT_A_TASK = {
  question: 'This is a question, not a change to make.',
  big: 'This is too big for one pull request. Split it into smaller issues.',
  unclear: 'This is not clear enough to build yet.',
};

export function main(): Promise<void> {
  return runStage('triage', (job) => (job.task.brief ? respond(job) : triage(job)));
}

async function triage(job: StageJob): Promise<Outcome> {
  const endpoint = readEndpoint();
  const { base } = job.task.work;
  await using site = await openSite(job, { base, tests: base, head: base });
  await using session = await openSession('triage', job, site, endpoint);
  const answer = await session.ask(triageBriefing(job.task, job.config), triageAnswer);
  job.made.areas = [...job.task.areas, ...answer.areas];
  return outcomeOf(answer);
}

function outcomeOf({ kind, message, ...brief }: TriageAnswer): Outcome {
  if (kind === 'task') return { kind: 'briefed', brief };
  return { kind: 'stopped', hold: { reason: 'question', message: blocks(NOT_A_TASK[kind], message) } };
}
