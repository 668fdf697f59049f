/** What the default branch demands, through classic protection or a ruleset. Nobody may bypass either. */
import type { World } from '../world.ts';

export interface BranchRules {
  checks: readonly string[];
  /** The head must contain the base's tip. As on GitHub, it has no effect unless a check is required. */
  upToDate: boolean;
  signatures: boolean;
  /** How many people with write access must approve. */
  approvals: number;
  resolvedThreads: boolean;
  mergeQueue: boolean;
}

export const NO_RULES: BranchRules = {
  checks: [],
  upToDate: false,
  signatures: false,
  approvals: 0,
  resolvedThreads: false,
  mergeQueue: false,
};

/** Where both means apply, the stricter wins. */
export function rulesFor(world: World, branch: string): BranchRules {
  if (branch !== world.git.defaultBranch) return NO_RULES;
  const { protection, ruleset } = world.rules;
  return {
    checks: [...protection.checks, ...ruleset.checks],
    upToDate: [protection, ruleset].some(({ upToDate, checks }) => upToDate && checks.length > 0),
    signatures: protection.signatures || ruleset.signatures,
    approvals: Math.max(protection.approvals, ruleset.approvals),
    resolvedThreads: protection.resolvedThreads || ruleset.resolvedThreads,
    mergeQueue: protection.mergeQueue || ruleset.mergeQueue,
  };
}

export function demandsAnything({ checks, signatures, approvals, resolvedThreads, mergeQueue }: BranchRules): boolean {
  return checks.length > 0 || signatures || approvals > 0 || resolvedThreads || mergeQueue;
}
