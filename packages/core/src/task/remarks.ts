/** What becomes of the comments on a pull request, once the responder has read them. */
import { named } from '../text/lists.ts';
import { withGuidance } from './lifecycle.ts';
import { carryOn } from './progress.ts';
import type { Task } from './record.ts';
import { placeOf, type Remark, type Response, type Saying } from './talk.ts';

export function afterResponses(before: Task, responses: readonly Response[]): Task {
  const { remarks, resting, tests, plan } = before;
  if (responses.length !== remarks.length) throw new Error('The responder must judge each comment once.');
  const replies = remarks.flatMap((remark, index) => {
    const { needs, answer } = responses[index] as Response;
    // The next version of a plan is the reply to a wish for a change.
    return needs === 'nothing' || (plan && needs === 'change')
      ? []
      : { ...placeOf(remark), text: needs === 'answer' ? answer : null };
  });
  const task = { ...before, remarks: [], resting: null, replies: [...before.replies, ...replies] };

  const changes = remarks.filter((_, index) => responses[index]?.needs === 'change');
  if (changes.length === 0)
    return resting && resting.budget !== 'day' ? { ...task, state: 'needs-human', hold: resting } : carryOn(task);
  if (plan) return carryOn(withGuidance({ ...task, plan: { ...plan, approvedBy: null } }, changes.map(sayingOf)));

  // The builder may neither see nor mend a held-back test.
  const { hidden = [], shown = [] } = Object.groupBy(changes, ({ thread }) =>
    thread && tests?.heldBack.includes(thread.path) ? 'hidden' : 'shown',
  );
  const aboutTests = hidden.map(sayingOf).map(({ author, body }) => `${author}, who has write access: ${body}`);
  const rewrite = [task.rewrite ?? [], ...aboutTests].flat().join('\n\n') || null;
  return carryOn({ ...withGuidance(task, shown.map(sayingOf)), rewrite, round: 1, hostTries: 0, disputed: false });
}

/** The builder gets people's own words, and never the responder's, which has read the held-back tests. */
function sayingOf({ author, body, thread, after }: Remark): Saying {
  if (!thread) return { author, body };
  const earlier = after.filter((saying) => saying.author !== '').map((saying) => `${saying.author}: ${saying.body}`);
  const place = `On ${named(thread.line === null ? thread.path : `${thread.path}:${thread.line}`)}:`;
  return { author, body: [place, ...earlier, body].join('\n\n') };
}
