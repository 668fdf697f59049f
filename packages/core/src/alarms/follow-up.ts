/** What becomes of an incident once it has its issue. */
import { DAY, MINUTE } from '../time.ts';
import { between, type Incident } from './incidents.ts';

const BETWEEN_EDITS = 5 * MINUTE;
const REMEMBERED = 30 * DAY;

/** `dropped` is closed as not planned, deleted or moved away. */
export type IncidentIssue = { state: 'open' | 'dropped' } | { state: 'done'; closedAt: string };

export function asFiled(incident: Incident, issue: number): Incident {
  return { ...incident, stage: 'filed', issue, text: '', errand: null, logs: null };
}

/** The first repeat and the first resolve are told at once. A flood after them is told in one edit now and then. */
export function hasAlarmNews({ count, firing, told }: Incident, now: string): boolean {
  if (!told) return count > 1 || !firing;
  if ((count > 1 && told.count === 1) || (!firing && !told.ofResolve)) return true;
  return (count !== told.count || firing !== told.firing) && between(told.at, now) >= BETWEEN_EDITS;
}

export function toldOf({ count, firing, told }: Incident, now: string): Incident['told'] {
  return { count, firing, ofResolve: !firing || Boolean(told?.ofResolve), at: now };
}

/** Whether it came back after its issue was dealt with. */
export function isBackAfter({ backAt }: Incident, issue: IncidentIssue): boolean {
  return backAt !== null && issue.state === 'done' && between(issue.closedAt, backAt) >= 0;
}

/** It starts again as a new alarm, which remembers its issue. */
export function asRecurrence(incident: Incident): Incident {
  return { ...incident, stage: 'new', count: 1, backAt: null, admittedAt: null, told: null };
}

export function asGoingOn(incident: Incident): Incident {
  return { ...incident, backAt: null, text: '' };
}

export function isLongSilent({ heardAt }: Incident, now: string): boolean {
  return between(heardAt, now) >= REMEMBERED;
}
