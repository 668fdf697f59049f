import {
  BRANCH_PREFIX,
  type Facts,
  type Job,
  ledgerRefs,
  type Policy,
  SHARED_REF,
  type Task,
  withSaid,
} from '@slipway/core';
import { fetchCommits, listRemote } from '@slipway/workspace';
import { despiteGlitches } from '../glitches.ts';
import type { Control } from '../job/control.ts';
import { findEntry, readSaid, readTask } from '../ledger.ts';
import { sharedAt } from '../shared.ts';
import { readPolicy } from './policy.ts';
import { readThreads } from './thread.ts';

const HEADS = 'refs/heads/';

/** The arguments of `decide`. */
export interface Situation {
  facts: Facts;
  policy: Policy;
}

export async function readSituation(control: Control, issue: number, job: Job): Promise<Situation> {
  return (await readSituations(control, [issue], job))(issue);
}

/** What every decision needs, for one API request. What is returned gives one issue's, or that issue's own error. */
export async function readSituations(
  control: Control,
  issues: readonly number[],
  job: Job,
): Promise<(issue: number) => Promise<Situation>> {
  const { git, run, url } = control;
  const stemOf = (issue: number): string => `${BRANCH_PREFIX}${issue}-`;
  const patterns = issues.flatMap((issue) => [...Object.values(ledgerRefs(issue)), `${HEADS}${stemOf(issue)}*`]);
  const { base, refs } = await despiteGlitches(() => listRemote(git, [...patterns, SHARED_REF]));
  const sharedCommit = refs.get(SHARED_REF) ?? null;
  const saidOf = (issue: number): string | undefined => refs.get(ledgerRefs(issue).said);
  const commits = [
    base.sha,
    sharedCommit,
    ...issues.flatMap((issue) => [findEntry(refs, issue)?.commit, saidOf(issue)]),
  ];
  await despiteGlitches(() =>
    fetchCommits(
      git,
      commits.filter((commit) => typeof commit === 'string'),
    ),
  );

  const tasks = new Map<number, Promise<Task | null>>();
  const branches = new Map<number, string>();
  for (const issue of issues) {
    const ledger = findEntry(refs, issue);
    const task = ledger ? readTask(git, ledger.commit) : Promise.resolve(null);
    tasks.set(issue, task);
    const [read] = await Promise.allSettled([task]);
    branches.set(issue, (read.status === 'fulfilled' && read.value?.branch) || stemOf(issue));
  }
  const [threadOf, policy, state] = await Promise.all([
    readThreads(control, branches),
    readPolicy(git, base.sha),
    sharedAt(git, sharedCommit),
  ]);
  const common = { now: new Date().toISOString(), job, run, url, base, shared: { commit: sharedCommit, state } };

  return async (issue) => {
    const tips = [...refs].filter(([ref]) => ref.startsWith(HEADS + stemOf(issue)));
    const own = {
      task: (await tasks.get(issue)) ?? null,
      ledger: findEntry(refs, issue),
      stop: refs.get(ledgerRefs(issue).stop) ?? null,
      branches: new Map(tips.map(([ref, sha]) => [ref.slice(HEADS.length), sha])),
    };
    const thread = await threadOf(issue, own.task);
    const comments = withSaid(thread.issue.comments, await readSaid(git, saidOf(issue)));
    return { facts: { ...common, ...own, ...thread, issue: { ...thread.issue, comments }, done: new Set() }, policy };
  };
}
