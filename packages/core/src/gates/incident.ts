/** Outsiders can put words into an alarm, and nobody has read those before the agents do. */
import type { Config } from '../config/config.ts';
import type { Hold, Task } from '../task/record.ts';

export function isUntrusted({ source }: Task, { alarms }: Config): boolean {
  return source?.kind === 'alarm' && !alarms.trust.includes(source.via);
}

/** A revert is git's work, and no agent's. */
export function incidentHold(task: Task, config: Config): Hold | null {
  if (task.revert || task.source?.kind !== 'alarm' || !isUntrusted(task, config)) return null;
  const remedy = `To let such fixes merge unread, list \`${task.source.via}\` under \`alarms.trust\` in the config.`;
  return { reason: 'rule-change', message: `${WHY} Read the change. ${remedy}` };
}

const WHY = 'An alarm asked for this change, and outsiders can influence what an alarm says.';

export const HOST_HOLD: Hold = {
  reason: 'rule-change',
  message: `${WHY} Its proof would now run the change on your machine without the sandbox, so read it first. You will be asked again before it merges.`,
};
