import { cast, openSession, responderAnswer, responderBriefing } from '@slipway/agents';
import { fitForReview, type Outcome } from '@slipway/core';
import { openSite, patchesOf, type StageJob } from '@slipway/workspace';

/** Sorts the comments on the pull request into those that need a change, and those that need an answer. */
export async function respond(job: StageJob): Promise<Outcome> {
  const casting = cast('responder', job);
  const { task, git } = job;
  const { diff } = fitForReview(await patchesOf(git, task.work));
  await using site = await openSite(job, task.work);
  await using session = await openSession(casting, job, site);
  const { responses } = await session.ask(responderBriefing(task, diff), responderAnswer(task.remarks.length));
  return { kind: 'responded', responses };
}
