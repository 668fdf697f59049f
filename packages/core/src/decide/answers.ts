/** Where Slipway has asked, answered or shown a plan, any comment of a writer's carries the talk on. */
import { hasStartLabel } from '../display/labels.ts';
import { resumed, withGuidance } from '../task/lifecycle.ts';
import { isOutOfTurns } from '../task/progress.ts';
import { pastTheCap } from './commands.ts';
import { type Rule, save } from './effects.ts';
import { ordersIn } from './orders.ts';
import { hearing, lookUpWriters, plainComments, sayingsOf } from './posts.ts';
import { showAnswer, showNotice } from './show.ts';

export const takeAnswers: Rule = (facts, policy) => {
  const { task, issue } = facts;
  const listens = task.state === 'answered' || task.hold?.awaits === 'answer' || task.hold?.reason === 'plan-approval';
  if (!listens || !issue.open || !hasStartLabel(issue.labels)) return undefined;
  // In the order of writing: a wish for a change comes before the `/approve` that follows it.
  const [order] = ordersIn(facts);
  const said = plainComments(facts).filter(({ at }) => !order || at <= order.at);
  if (said.length === 0) return undefined;
  const first = showAnswer(facts, policy) ?? showNotice(facts, policy) ?? lookUpWriters(facts, said);
  if (first) return first;

  const guidance = sayingsOf(facts, said);
  if (guidance.length === 0) return save(hearing(task, said));
  const heard = { ...hearing(task, said), turns: task.turns + 1 };
  return save(isOutOfTurns(heard) ? pastTheCap(heard) : resumed(withGuidance(heard, guidance), task.labelling));
};
