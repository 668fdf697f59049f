/** Which commit may go to production, once a person with write access has asked. */
import { z } from 'zod';
import type { Policy } from '../decide/facts.ts';
import { shaSchema } from '../task/evidence.ts';
import type { Shared } from '../task/shared.ts';
import { short } from '../text/amounts.ts';
import { listed, named } from '../text/lists.ts';
import type { Refused } from './ask.ts';
import { type LoggedCommit, revertedIn } from './reverts.ts';

const taggedSchema = z.object({ name: z.string(), sha: shaSchema });
export type Tagged = z.infer<typeof taggedSchema>;

/** What the gate tells the jobs after it. */
export const releaseSchema = z.object({
  next: taggedSchema,
  last: taggedSchema.nullable(),
  /** The default branch's commit whose config names the commands. */
  policy: shaSchema,
  by: z.string(),
  /** Where to answer. Null for a manual run. */
  thread: z.int().nullable(),
});
export type Release = z.infer<typeof releaseSchema>;

export const NO_RERUN = 'A re-run never deploys, since what was asked for may be out of date. Ask for a new release.';

export interface ReleaseRun {
  attempt: number;
  /** The ref whose workflow is running. */
  ref: string;
  defaultBranch: string;
  /** False when `SLIPWAY_DEPLOY` is `off`. */
  deploy: boolean;
}

export function objectionToRun({ attempt, ref, defaultBranch, deploy }: ReleaseRun, policy: Policy): string | null {
  if (attempt !== 1) return NO_RERUN;
  if (ref !== `refs/heads/${defaultBranch}`)
    return `Run this workflow from the default branch, ${named(defaultBranch)}.`;
  if (!deploy) return 'Deploys are turned off. Remove the repository variable `SLIPWAY_DEPLOY` to turn them on.';
  if (!policy.config) return policy.error.message;
  if (!policy.config.production) return 'The config has no `production` block. Add one with `deploy` and `health`.';
  return null;
}

export interface Staged {
  healthy: Shared['staging']['healthy'];
  /** Staging's deployments, as GitHub has timed them. */
  deployments: readonly { sha: string; at: string }[];
  askedAt: string;
}

/** A run may wait for its turn, and what reaches staging meanwhile is not what the person saw there. */
export function commitToRelease(
  wanted: string | undefined,
  { healthy, deployments, askedAt }: Staged,
): { sha: string } | Refused {
  if (wanted === undefined) {
    const seen = new Set(deployments.filter(({ at }) => Date.parse(at) <= Date.parse(askedAt)).map(({ sha }) => sha));
    const sha = healthy.find((commit) => seen.has(commit));
    return sha
      ? { sha }
      : { why: 'No commit had been healthy on staging when you asked. Ask again once a task is staged.' };
  }
  const [sha, other] = healthy.filter((commit) => commit.startsWith(wanted));
  if (other) return { why: `Several staged commits begin with ${named(wanted)}. Give more of the id.` };
  return sha ? { sha } : { why: `${named(wanted)} has not been healthy on staging. Name a commit that has, or none.` };
}

export interface Candidate {
  sha: string;
  /** The last commit that failed on staging. */
  failed: string | null;
  last: Tagged | null;
  onDefaultBranch: boolean;
  /** The commit, and all that it contains. */
  history: readonly LoggedCommit[];
  /** What the default branch has beside that. */
  later: readonly LoggedCommit[];
  /** The commit's workflow files that the default branch has since changed or removed. */
  staleWorkflows: readonly string[];
}

export function objectionToCommit(candidate: Candidate): string | null {
  const { sha, failed, last, onDefaultBranch, history, later, staleWorkflows } = candidate;
  const it = named(short(sha));
  const remedy = 'Release a newer commit, once one is staged.';
  if (!onDefaultBranch) return `${it} is no longer on the default branch. ${remedy}`;
  if (sha === failed) return `${it} has since failed on staging. ${remedy}`;
  if (sha === last?.sha) return `${it} is already released, as ${named(last.name)}. ${remedy}`;
  if (last && !history.some((commit) => commit.sha === last.sha))
    return `${it} does not contain the last release, ${named(last.name)}, and production never goes backwards. Release a commit that contains it.`;
  const reverted = revertedIn(history, later);
  if (reverted)
    return `${it} still has the change of ${named(short(reverted.sha))}, which ${named(short(reverted.by))} reverted. ${remedy}`;
  // Found out afterwards, this would leave production on a release that has no tag.
  if (staleWorkflows.length > 0)
    return `GitHub would not let Slipway tag ${it}, because the default branch has since changed ${listed(staleWorkflows)}. ${remedy}`;
  return null;
}
