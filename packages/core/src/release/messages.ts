/** What people read about a release. */
import { type Block, blocks, bullets, folded, page } from '../display/page.ts';
import type { Deployment, Rollout } from '../task/evidence.ts';
import { short } from '../text/amounts.ts';
import { code, fence, phrase, prose } from '../text/outgoing.ts';
import type { Release } from './gate.ts';
import { type LoggedCommit, pullOf, subjectOf } from './reverts.ts';

const MAX_NOTES = 100;

/** `commits` are those since the last release, newest first. Agents wrote their subjects. */
export function releaseNotes({ next, last, by }: Release, commits: readonly LoggedCommit[], url: string): string {
  const lines = commits.map(({ sha, message }) => {
    const pull = pullOf(message);
    const title = phrase(subjectOf(message).replace(/ \(#\d+\)$/, ''), 120);
    return `${short(sha)} ${title}${pull && pull.length < 10 ? ` (#${pull})` : ''}`;
  });
  const all = last ? `compare/${last.name}...${next.name}` : `commits/${next.name}`;
  return page(bullets(lines, MAX_NOTES), `Released at the word of ${code(by)}. [All the commits](${url}/${all}).`);
}

export function releaseRefusal(why: string): string {
  return page('### Nothing was released', prose(why));
}

export interface ReleaseEnding {
  /** Null if the deploy job gave no result. */
  deployment: Deployment | null;
  /** What could not be written down afterwards. */
  gaps: readonly string[];
  /** The repository's web address. */
  url: string;
  run: number;
}

export function releaseAnswer(release: Release, { deployment, gaps, url, run }: ReleaseEnding): string {
  const mend = 'Re-run the `record` job alone to finish this, before the next release.';
  return page(
    ...outcomeBlocks(release, deployment),
    gaps.length > 0 &&
      blocks('### ⚠️ The record of this is not complete', bullets(gaps.map((gap) => phrase(gap))), mend),
    deployment?.failure === null && gaps.length === 0 && `[Release notes](${url}/releases/tag/${release.next.name})`,
    `[The run](${url}/actions/runs/${run})`,
  );
}

function outcomeBlocks({ next, last, by }: Release, deployment: Deployment | null): Block[] {
  const it = `${next.name} (\`${short(next.sha)}\`)`;
  const alarm = (what: string): string => `> [!CAUTION]\n> @${by}, ${what} Look at production now.`;
  if (!deployment) {
    const what = 'the deploy job may have been rejected, or cut short before it could check health or roll back.';
    return [`### 🚨 The release of ${it} ended without a result`, alarm(what)];
  }
  const { failure, attempted, rollback } = deployment;
  if (!failure) return [`### ✅ ${it} is in production`];
  if (!attempted) return [releaseRefusal(failure.why)];
  if (!rollback || !last) {
    const why = last ? 'the config says `rollback: none`' : 'there is no earlier release';
    return [`### 🚨 ${it} failed, and was not rolled back`, alarm(`${why}.`), ...failureBlocks(deployment)];
  }
  if (!rollback.failure) {
    const lead = `Health shows \`${short(rollback.sha)}\` again. No tag was made.`;
    return [`### ❌ ${it} failed, and production is rolled back to ${last.name}`, lead, ...failureBlocks(deployment)];
  }
  return [
    `### 🚨 The rollback failed: production may be down`,
    alarm(`${it} failed, and so did the return to ${last.name}.`),
    ...['**The release**', ...failureBlocks(deployment), '**The rollback**', ...failureBlocks(rollback)],
  ];
}

function failureBlocks({ failure }: Rollout): Block[] {
  return failure ? [prose(failure.why), failure.log && folded('Log', fence(failure.log))] : [];
}
