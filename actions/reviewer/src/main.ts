import { openSession, readEndpoint, reviewerAnswer, reviewerBriefing } from '@slipway/agents';
import { fitForReview, hintsFor, type Outcome, showsLine, testPathMatcher } from '@slipway/core';
import { runStage } from '@slipway/github';
import { openSite, patchesOf, type StageJob } from '@slipway/workspace';

export function main(): Promise<void> {
  return runStage('reviewer', review);
}

async function review(job: StageJob): Promise<Outcome> {
  const endpoint = readEndpoint();
  const { task, git } = job;
  const patches = await patchesOf(git, task.work);
  const { diff, unread } = fitForReview(patches);

  const hints = hintsFor({ patches, isTest: testPathMatcher(job.config), ask: `${task.ask.title}\n${task.ask.body}` });

  await using site = await openSite(job, task.work);
  await using session = await openSession('reviewer', job, site, endpoint);
  const answer = await session.ask(
    reviewerBriefing(task, diff, { unread, hints }),
    reviewerAnswer(task.brief?.doneWhen.length ?? 0),
  );

  const findings = answer.findings.map(({ path, line = null, problem }) => {
    const onDiff = line !== null && patches.some((patch) => patch.path === path && showsLine(patch, line));
    return { path, line, problem, onDiff };
  });
  const needsTests = answer.needsTests && task.tests === null;
  return { kind: 'reviewed', review: { ...answer, findings, needsTests, unread, hints, sha: task.work.head } };
}
