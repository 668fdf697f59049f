import { isUntrusted } from '../gates/incident.ts';
import { hasLanded } from '../task/progress.ts';
import { type Rule, save } from './effects.ts';

/** Keeps `untrusted` in step with the config. A hold that a person has been shown stays as it was until they answer. */
export const noteTrust: Rule = ({ task, ledger }, { config }) => {
  if (!config || hasLanded(task) || ledger?.archived || (task.untrusted && task.hold)) return undefined;
  const untrusted = isUntrusted(task, config);
  return untrusted === task.untrusted ? undefined : save({ ...task, untrusted });
};
