import { error as annotate } from '@actions/core';
import { commitToStage, type Job, lineOf, logText, messageOf, type Task } from '@slipway/core';
import { listRemote } from '@slipway/workspace';
import { dispatch } from './effects/runs.ts';
import { archive } from './effects/save.ts';
import type { Situation } from './facts/facts.ts';
import { NoSuchIssue } from './facts/thread.ts';
import { despiteGlitches } from './glitches.ts';
import type { Control } from './job/control.ts';
import { fetchOpenTasks, readTask } from './ledger.ts';
import { reconcile, settle } from './reconcile.ts';

export interface Shipped {
  situations: Situation[];
  /** The merge that the next job is to put on staging. */
  deploy: { issue: number; sha: string } | null;
  /** The issues that could not be looked after. They held up no other. */
  failed: number[];
}

/** Looks after every open task, then lets them take turns to merge, until one is to be deployed. */
export async function ship(control: Control, deploy: boolean): Promise<Shipped> {
  const job = (itsTurn: boolean): Job => ({ kind: 'ship', deploy, itsTurn });
  const situations = new Map<number, Situation>();
  const failed: number[] = [];
  let freshest: Situation | undefined;

  const attempt = async (issue: number, work: () => Promise<Situation | undefined>): Promise<void> => {
    situations.delete(issue);
    freshest = await work().catch((error: unknown) => {
      annotate(logText(`#${issue}: ${messageOf(error)}`));
      failed.push(issue);
      return undefined;
    });
    if (freshest) situations.set(issue, freshest);
  };

  for (const [issue, commit] of await despiteGlitches(() => fetchOpenTasks(control.git))) {
    await attempt(issue, () =>
      reconcile(control, issue, job(false)).catch((error) => forget(control, issue, commit, error)),
    );
  }

  const served = new Set<number>();
  for (let task = nextInLine(situations, served); task; task = nextInLine(situations, served)) {
    const { issue } = task;
    served.add(issue);
    // A merge rests on facts that were read just before it.
    const known = freshest?.facts.issue.number === issue ? freshest : undefined;
    await attempt(issue, () =>
      known
        ? settle(control, { ...known, facts: { ...known.facts, job: job(true) } })
        : reconcile(control, issue, job(true)),
    );
    const facts = situations.get(issue)?.facts;
    if (facts?.done.has('deploy') && facts.task?.merge) {
      return { situations: [...situations.values()], deploy: { issue, sha: commitToStage(facts.task.merge) }, failed };
    }
  }
  return { situations: [...situations.values()], deploy: null, failed };
}

/** Starts another ship run if a task is waiting for its turn. */
export async function shipNext(control: Control): Promise<void> {
  const tasks: Task[] = [];
  for (const commit of (await fetchOpenTasks(control.git)).values()) tasks.push(await readTask(control.git, commit));
  if (lineOf(tasks, new Date().toISOString()).length === 0) return;
  await dispatch(control, (await listRemote(control.git, [])).base.branch);
}

function nextInLine(situations: ReadonlyMap<number, Situation>, served: ReadonlySet<number>): Task | undefined {
  const tasks = [...situations.values()].flatMap(({ facts }) =>
    facts.task && !facts.ledger?.archived ? facts.task : [],
  );
  return lineOf(tasks, new Date().toISOString()).find(({ issue }) => !served.has(issue));
}

/** A task whose issue is gone has nobody left to answer to. */
async function forget({ git }: Control, issue: number, commit: string, error: unknown): Promise<undefined> {
  if (!(error instanceof NoSuchIssue)) throw error;
  await archive(git, { issue, ledger: { commit, archived: false } });
}
