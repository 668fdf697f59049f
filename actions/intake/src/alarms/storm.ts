import { hasStormPassed, STORM_TITLE, type Storm, stormBody, stormMarker, stormTally } from '@slipway/core';
import { ONCE, readFiled, statusOf } from '@slipway/github';
import type { Desk } from '../desk.ts';
import { changeIncidents } from './store.ts';

/** GitHub's clock may be behind this machine's. */
const SKEW = 10 * 60_000;

/** Keeps the storm's one issue up to date, and closes it when the storm has passed. */
export async function showStorm(desk: Desk, now: string): Promise<void> {
  const { api, repo } = desk.control;
  const { incidents } = desk.inbox.current;
  const { storm } = incidents;
  if (!storm) return;
  const told = stormTally(incidents, storm);
  const hasPassed = hasStormPassed(incidents, now);
  if (told === storm.told && !hasPassed) return;

  const body = stormBody(incidents, storm, desk.config.alarms.perHour);
  const known = storm.issue ?? (await findIssue(desk, storm));
  const issue = known ?? (await api.issues.create({ ...repo, ...ONCE, title: STORM_TITLE, body })).data.number;
  if (known !== undefined || hasPassed) {
    const closing = hasPassed ? ({ state: 'closed', state_reason: 'completed' } as const) : {};
    await api.issues.update({ ...repo, issue_number: issue, body, ...closing }).catch((error: unknown) => {
      // Someone has deleted it.
      if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error;
    });
  }
  await changeIncidents(desk, (latest) =>
    hasPassed
      ? { ...latest, storm: null, overflowed: false }
      : { ...latest, storm: latest.storm && { ...latest.storm, issue, told } },
  );
}

async function findIssue({ control }: Desk, storm: Storm): Promise<number | undefined> {
  const filed = await readFiled(control, new Date(Date.parse(storm.since) - SKEW).toISOString());
  return filed.find(({ body }) => body.startsWith(stormMarker(storm)))?.number;
}
