import { notice } from '@actions/core';
import type { Effect, Facts } from '@slipway/core';
import type { Situation } from '../facts/facts.ts';
import { lookUp } from '../facts/look-up.ts';
import type { Control } from '../job/control.ts';
import { addLabel, close, comment, removeLabel } from './issue.ts';
import { merge, showPull } from './pull.ts';
import { dispatch, recordDeployment } from './runs.ts';
import { archive, catchUp, save } from './save.ts';

/** Carries an effect out, and returns the facts that it changed. */
export async function apply(control: Control, { facts, policy }: Situation, effect: Effect): Promise<Partial<Facts>> {
  const { git } = control;
  const { issue, base, ledger } = facts;
  switch (effect.type) {
    case 'look-up':
      return lookUp(control, facts, effect);
    case 'save':
      return save(git, facts, effect);
    case 'catch-up':
      return catchUp(git, facts, policy, effect.task);
    case 'archive':
      return archive(git, { issue: issue.number, ledger });
    case 'show-pull':
      return showPull(control, facts, effect.view);
    case 'merge':
      return merge(control, facts, effect);
    case 'comment':
      return { issue: await comment(control, facts, effect.id, effect.body) };
    case 'add-label':
      return { issue: await addLabel(control, issue, effect.label) };
    case 'remove-label':
      return { issue: await removeLabel(control, issue, effect.label) };
    case 'close-issue':
      return { issue: await close(control, issue) };
    case 'record-deployment':
      await recordDeployment(control, effect.deployment, effect.url);
      return {};
    case 'start-task':
    case 'start-ship':
      await dispatch(control, base.branch, effect.type === 'start-task' ? issue.number : undefined);
      return {};
    case 'turn-away':
      // Only the log says so. A comment would let anyone who can label make Slipway write.
      notice(effect.why);
      return {};
    case 'deploy':
      // The merge-bot reads this from `done`, and passes it to the next job.
      return {};
  }
}
