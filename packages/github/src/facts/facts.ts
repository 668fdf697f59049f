import { BRANCH_PREFIX, type Facts, type Job, ledgerRefs, type Policy } from '@slipway/core';
import { fetchCommits, listRemote } from '@slipway/workspace';
import { despiteGlitches } from '../glitches.ts';
import type { Control } from '../job/control.ts';
import { findEntry, readTask } from '../ledger.ts';
import { readPolicy } from './policy.ts';
import { readThread } from './thread.ts';

const HEADS = 'refs/heads/';

/** The arguments of `decide`. */
export interface Situation {
  facts: Facts;
  policy: Policy;
}

/** What every decision needs, for one API request. */
export async function readSituation(control: Control, issue: number, job: Job): Promise<Situation> {
  const { git, run, url } = control;
  const stem = `${BRANCH_PREFIX}${issue}-`;
  const patterns = [...Object.values(ledgerRefs(issue)), `${HEADS}${stem}*`];
  const { base, refs } = await despiteGlitches(() => listRemote(git, patterns));
  const ledger = findEntry(refs, issue);
  await despiteGlitches(() => fetchCommits(git, ledger ? [base.sha, ledger.commit] : [base.sha]));

  const task = ledger && (await readTask(git, ledger.commit));
  const [thread, policy] = await Promise.all([
    readThread(control, issue, task?.branch ?? stem),
    readPolicy(git, base.sha),
  ]);
  const tips = [...refs].filter(([ref]) => ref.startsWith(HEADS + stem));
  const branches = new Map(tips.map(([ref, sha]) => [ref.slice(HEADS.length), sha]));
  const now = new Date().toISOString();
  return { facts: { now, job, run, url, base, task, ledger, branches, ...thread, done: new Set() }, policy };
}
