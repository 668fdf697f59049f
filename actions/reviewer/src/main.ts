import { mkdtemp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { cast, openSession, reviewerAnswer, reviewerBriefing, screenshotsSection } from '@slipway/agents';
import { blocks, fitForReview, hintsFor, type Outcome, showsLine, testPathMatcher } from '@slipway/core';
import { runStage, writePictures } from '@slipway/github';
import { openSite, patchesOf, type StageJob } from '@slipway/workspace';

export function main(): Promise<void> {
  return runStage('reviewer', review);
}

async function review(job: StageJob): Promise<Outcome> {
  const casting = cast('reviewer', job);
  const { task, git } = job;
  const patches = await patchesOf(git, task.work);
  const { diff, unread } = fitForReview(patches);

  const hints = hintsFor({ patches, isTest: testPathMatcher(job.config), ask: `${task.ask.title}\n${task.ask.body}` });

  await using site = await openSite(job, task.work);
  // An agent without a shell can read only its checkout.
  const pictures = await mkdtemp(join(site.checkout.dir, '.screenshots-'));
  if (task.verification) await writePictures(git, task.verification, pictures);
  await using session = await openSession(casting, job, site);
  const answer = await session.ask(
    blocks(reviewerBriefing(task, diff, { unread, hints }), screenshotsSection(task, basename(pictures))),
    reviewerAnswer(task.brief?.doneWhen.length ?? 0),
  );

  const findings = answer.findings.map(({ path, line = null, problem }) => {
    const onDiff = line !== null && patches.some((patch) => patch.path === path && showsLine(patch, line));
    return { path, line, problem, onDiff };
  });
  const needsTests = answer.needsTests && task.tests === null;
  return { kind: 'reviewed', review: { ...answer, findings, needsTests, unread, hints, sha: task.work.head } };
}
