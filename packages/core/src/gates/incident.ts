/** Outsiders can put words into an alarm, and nobody has read those before the agents do. */
import type { Config } from '../config/config.ts';
import type { Hold, Task } from '../task/record.ts';

const WHY = 'An alarm asked for this change, and outsiders can influence what an alarm says.';

export function isUntrusted({ source }: Task, { alarms }: Config): boolean {
  return source?.kind === 'alarm' && !alarms.trust.includes(source.via);
}

/** One approval releases every `rule-change` of a commit, and trust may end before it comes. So each names the alarm. */
export function namingTheAlarm({ source, revert }: Task, hold: Hold): Hold {
  if (hold.reason !== 'rule-change' || source?.kind !== 'alarm' || revert) return hold;
  return { ...hold, message: `${WHY}\n\n${hold.message}` };
}

export function incidentHold({ source }: Task): Hold | null {
  if (source?.kind !== 'alarm') return null;
  const message = `Read the change. To let such fixes merge unread, list \`${source.via}\` under \`alarms.trust\` in the config.`;
  return { reason: 'rule-change', message };
}

export function consentHold({ onHost, withSecret }: Task): Hold {
  const ways = [onHost && 'on your machine without the sandbox', withSecret && 'with a secret from CHECK_ENV'];
  const message = `Proving the change means running it ${ways.filter(Boolean).join(', and ')}, so read it first. You will be asked again before it merges.`;
  return { reason: 'rule-change', message };
}
