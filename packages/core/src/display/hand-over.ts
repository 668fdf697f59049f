/** What someone who takes a task over needs to know of it. */
import { isApproved, isVerified } from '../task/progress.ts';
import type { Task, Trying } from '../task/record.ts';
import { count } from '../text/amounts.ts';
import { phrase } from '../text/outgoing.ts';
import { type Block, blocks, bullets } from './page.ts';

export const TURNED_BACK: Record<Trying['by'], string> = {
  builder: 'The builder stopped',
  verify: 'Verify refused it',
  reviewer: 'The reviewer rejected it',
  ci: 'CI failed',
  staging: 'Staging was unhealthy',
};

/** A hold that is about nothing but a person's consent has no such account. */
export function handOverBlocks(task: Task): Block[] {
  const { brief, tests, work, tried, hold } = task;
  if (!brief || task.merge || task.revert || !['stuck', 'budget', 'rolled-back'].includes(`${hold?.reason}`)) return [];
  const done = [
    `Triage has written ${count(brief.doneWhen.length, '"Done when" line')}.`,
    tests && `The test-writer has written ${count(tests.names.length, 'test')}.`,
    work.head !== work.tests && `The builder has ${task.summary ? 'made the change' : 'begun the change'}.`,
    isVerified(task) && 'It has passed verify.',
    isApproved(task) && 'It has passed review.',
  ];
  const attempts = tried.map(({ what, by, why }) =>
    [what && phrase(what, 300), `**${TURNED_BACK[by]}:** ${phrase(why, 400)}`].filter(Boolean).join('\n  - '),
  );
  const keep = tests && task.rewrite === null ? 'The brief and the tests stand' : 'The brief stands';
  return [
    blocks('**What is done**', bullets(done.filter((line) => typeof line === 'string'))),
    attempts.length > 0 && blocks('**What was tried**', bullets(attempts)),
    `**What not to redo:** ${keep}, and the next agent starts from the saved work.${attempts.length > 0 ? ' It is told not to repeat the attempts above.' : ''}`,
  ];
}
