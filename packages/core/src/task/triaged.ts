/** What becomes of an ask once triage or the planner has read it. */

import { blocks } from '../display/page.ts';
import { type Plan, type Proposal, partsIn } from '../plan/plan.ts';
import { revised, scopeChange } from '../plan/revise.ts';
import type { Brief } from './evidence.ts';
import { carryOn, handOver } from './progress.ts';
import type { Task } from './record.ts';
import type { Link } from './relations.ts';
import type { Answer } from './talk.ts';

export function afterBrief(task: Task, brief: Brief, waitsFor: readonly number[]): Task {
  return behind({ ...task, brief }, waitsFor);
}

function behind(task: Task, waitsFor: readonly number[]): Task {
  if (waitsFor.length === 0) return carryOn(task);
  const links = [...new Set(waitsFor)].map((issue): Link => ({ kind: 'blocker', issue }));
  return { ...task, links: [...task.links, ...links], state: 'blocked' };
}

export function afterAnswer(task: Task, answer: Answer): Task {
  const said = blocks(answer.duplicateOf !== null && `This is a duplicate of #${answer.duplicateOf}.`, answer.text);
  // Nobody would read an answer to an alarm, and its cause would stay.
  if (
    task.source?.kind === 'alarm' &&
    answer.duplicateOf === null &&
    task.guidance.every(({ author }) => author === '')
  ) {
    const message = blocks('Triage sees no change to make for this alarm. Say what to do, or close the issue.', said);
    return handOver(withOwnWords(task, said), { reason: 'question', message, awaits: 'answer' });
  }
  return { ...withOwnWords(task, said), answer, state: 'answered' };
}

export function forPlanning(task: Task, waitsFor: readonly number[]): Task {
  if (!task.origin && task.work.head === task.work.base) return behind({ ...task, planDue: true }, waitsFor);
  const message = `This has grown too big for one pull request, and ${task.origin ? 'is part of a plan' : 'has work'} already. Say what to leave out, and open a new issue for that.`;
  return handOver(withOwnWords(task, message), { reason: 'question', message, awaits: 'answer' });
}

export function afterPlan(before: Task, proposal: Proposal, made: { blank: boolean; page: string | null }): Task {
  const plan = revised(before.plan, proposal, made.blank);
  const task = {
    ...withOwnWords(before, proposal.message),
    plan: { ...plan, page: plan.page ?? made.page },
    planDue: false,
  };
  if (plan.approvedBy !== null) return carryOn(task);
  const why = before.plan && whyAskedAgain(before.plan, plan);
  const message = blocks(why && `This phase is not as it was approved. ${why}`, proposal.message);
  return handOver(task, { reason: 'plan-approval', message });
}

function whyAskedAgain(before: Plan, after: Plan): string | null {
  if (before.approvedBy !== null) return scopeChange(before, after);
  return partsIn(before, before.phase).length === 0 ? 'A task of the phase before it did not merge.' : null;
}

/** A reply makes sense to the next agent only beside what it replies to. */
export function withOwnWords(task: Task, body: string): Task {
  return body === '' ? task : { ...task, guidance: [...task.guidance, { author: '', body }] };
}
