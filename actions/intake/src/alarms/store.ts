import { isDeepStrictEqual } from 'node:util';
import { type Incident, type Incidents, withIncident } from '@slipway/core';
import type { Desk } from '../desk.ts';

/** Most runs change nothing, and then write nothing. */
export async function changeIncidents({ inbox }: Desk, change: (incidents: Incidents) => Incidents): Promise<void> {
  if (isDeepStrictEqual(change(inbox.current.incidents), inbox.current.incidents)) return;
  await inbox.update((now) => ({ ...now, incidents: change(now.incidents) }));
}

/** `change` gets the incident as it is now, which may be after more reports. */
export function changeIncident(desk: Desk, { key }: Incident, change: (now: Incident) => Incident): Promise<void> {
  return changeIncidents(desk, (incidents) => withIncident(incidents, key, change));
}

export function incidentsAt({ inbox }: Desk, stage: Incident['stage']): Incident[] {
  return inbox.current.incidents.all.filter((incident) => incident.stage === stage);
}
