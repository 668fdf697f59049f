import type { PullRequest } from '../records.ts';
import type { World } from '../world.ts';
import { passesRequirement } from './checks.ts';
import { reviewDecision } from './reviews.ts';
import { rulesFor } from './rules.ts';

/** The first of the base's rules that keeps the pull request from being merged or queued, in a sentence. */
export function unmetRule(world: World, pull: PullRequest): string | undefined {
  const { git } = world;
  const rules = rulesFor(world, pull.base.ref);
  const head = pull.head.sha;
  const base = git.tip(pull.base.ref) ?? pull.base.sha;

  // A queue brings the branch up to date by itself. Otherwise GitHub tells of a stale one as if its checks were missing.
  const stale = rules.upToDate && !rules.mergeQueue && !git.contains(head, base);
  const unmet = rules.checks.find((name) => stale || !passesRequirement(world, head, name));
  if (unmet) return `Required status check "${unmet}" is expected.`;
  if (rules.signatures && !git.commitsBetween(base, head).every((sha) => git.isSigned(sha))) {
    return 'Commits must have verified signatures.';
  }
  const decision = reviewDecision(world, pull);
  if (decision === 'CHANGES_REQUESTED') return '1 review requesting changes by reviewers with write access.';
  if (decision === 'REVIEW_REQUIRED') {
    return `At least ${rules.approvals} approving review is required by reviewers with write access.`;
  }
  if (rules.resolvedThreads && pull.threads.some(({ resolvedBy }) => resolvedBy === null)) {
    return 'A conversation must be resolved before this pull request can be merged.';
  }
  return undefined;
}
