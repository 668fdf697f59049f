/** Folds reports into the inbox. They come late, twice and out of order, so the sender's clock says which is newer. */
import { DAY, HOUR } from '../time.ts';
import type { Alarm } from './alarm.ts';
import { between, type Incident, type Incidents } from './incidents.ts';

export const MAX_INCIDENTS = { waiting: 200, filed: 500, calm: 200 };

/** An alarm that is back sooner than this is flapping. One that was never resolved must have been silent for longer. */
const CALM = { resolved: HOUR, silent: DAY };

/** How long a fix gets to reach production, while its alarm goes on. */
const TO_DEPLOY = DAY;

/** `alarms` must be clean. */
export function withAlarms(incidents: Incidents, alarms: readonly Alarm[], now: string): Incidents {
  const all = new Map(incidents.all.map((incident) => [incident.key, incident]));
  let room = MAX_INCIDENTS.waiting - incidents.all.filter(waits).length;
  let { overflowed } = incidents;
  for (const alarm of alarms) {
    const old = all.get(alarm.key);
    // A time in the future would make every honest report after it look late.
    const report = { ...alarm, at: alarm.at !== null && between(alarm.at, now) > 0 ? alarm.at : now };
    const next = old ? withReport(old, report, now) : first(report, now);
    const joins = waits(next) && !(old && waits(old));
    if (joins && room <= 0) overflowed = true;
    else all.set(alarm.key, next);
    if (joins) room -= 1;
  }
  const newest = (stage: 'filed' | 'calm'): Incident[] =>
    [...all.values()]
      .filter((incident) => incident.stage === stage)
      .sort((a, b) => between(b.heardAt, a.heardAt))
      .slice(-MAX_INCIDENTS[stage]);
  return { ...incidents, overflowed, all: [...newest('filed'), ...newest('calm'), ...[...all.values()].filter(waits)] };
}

type Report = Alarm & { at: string };

function waits({ stage }: Incident): boolean {
  return stage !== 'calm' && stage !== 'filed';
}

function first(report: Report, now: string): Incident {
  const blank = { backAt: null, admittedAt: null, errand: null, logs: null, issue: null, told: null };
  const known = { ...report, ...blank, since: report.at, seenAt: now, heardAt: now };
  return report.firing ? { ...known, stage: 'new', count: 1 } : { ...known, stage: 'calm', count: 0, text: '' };
}

function withReport(old: Incident, report: Report, now: string): Incident {
  const age = between(old.at, report.at);
  if (!report.firing) {
    if (age < 0 || (!old.firing && age === 0)) return old;
    return { ...old, firing: false, at: report.at, heardAt: now };
  }
  if (old.stage === 'calm' && old.count === 0 && age <= 0) {
    // Its resolve has overtaken it. The outcome is as if they had come in order.
    return { ...first(report, now), firing: false, at: old.at };
  }
  if (age <= 0 && !isRepeat(old, report, now)) return { ...old, text: textOf(old, report) };
  if (old.stage === 'calm') return { ...first(report, now), issue: old.issue };

  const at = age > 0 ? report.at : old.at;
  const counted = { ...old, firing: true, at, count: old.count + 1, seenAt: now, heardAt: now };
  const backAt = old.stage === 'filed' ? backAtOf(old, age, now) : null;
  if (backAt === null) return { ...counted, text: textOf(old, report) };
  return { ...counted, backAt, since: report.at, name: report.name, text: report.text };
}

/** After a calm, any closed issue has failed to cure it. Without one, only an issue whose fix has had its time. */
function backAtOf(old: Incident, age: number, now: string): string | null {
  const hasBeenCalm = old.firing ? age >= CALM.silent && between(old.seenAt, now) >= CALM.silent : age >= CALM.resolved;
  if (hasBeenCalm) return now;
  if (old.backAt !== null || between(old.admittedAt ?? now, now) < TO_DEPLOY) return old.backAt;
  return new Date(Date.parse(now) - TO_DEPLOY).toISOString();
}

/** Whether a report that is no newer than the last is news all the same. */
function isRepeat(old: Incident, report: Report, now: string): boolean {
  if (!report.lasts) return old.firing && between(old.at, report.at) !== 0;
  // These two repeat an alert with its first time, even after they have taken a gap in the data for a resolve.
  if (report.source !== 'alertmanager' && report.source !== 'grafana') return false;
  return old.firing || between(old.heardAt, now) >= HOUR;
}

/** Sentry tells of one error twice, and only one of the reports has the stack trace. */
function textOf(old: Incident, report: Report): string {
  return waits(old) && report.text.length > old.text.length ? report.text : old.text;
}
