/** Makes GitHub match what the inbox knows of alarms. Each step is stored after it is done, and can be done twice. */
import { admittingAlarms, asFiled, type Incident, incidentAsk, isLongSilent } from '@slipway/core';
import { fileAsk } from '@slipway/github';
import { say } from '@slipway/workspace';
import type { Desk } from '../desk.ts';
import { askForLogs, awaitsLogs } from './errands.ts';
import { forgetIfClosed, judgeReturn, tellNews } from './follow-up.ts';
import { changeIncident, changeIncidents, incidentsAt } from './store.ts';
import { showStorm } from './storm.ts';

export async function tendAlarms(desk: Desk): Promise<void> {
  const now = new Date().toISOString();
  const each = async (
    stage: Incident['stage'],
    step: (desk: Desk, incident: Incident, now: string) => Promise<void>,
  ): Promise<void> => {
    for (const incident of incidentsAt(desk, stage)) await step(desk, incident, now).catch(desk.complain);
  };

  await each('filed', judgeReturn);
  await changeIncidents(desk, (incidents) => {
    const all = incidents.all.filter((incident) => incident.stage === 'filed' || !isLongSilent(incident, now));
    return admittingAlarms({ ...incidents, all }, desk.config.alarms.perHour, now);
  });
  await askForLogs(desk, now).catch(desk.complain);
  await each('admitted', file);
  await showStorm(desk, now).catch(desk.complain);
  await each('filed', tellNews);
  await each('filed', forgetIfClosed);
}

async function file(desk: Desk, incident: Incident, now: string): Promise<void> {
  if (awaitsLogs(desk, incident)) return;
  const since = incident.admittedAt ?? now;
  const issue = await fileAsk(desk.control, {
    ...incidentAsk(incident),
    key: `alarm ${incident.key} ${since}`,
    since,
    by: '',
    source: { kind: 'alarm', via: incident.source },
    attachments: [],
  });
  await changeIncident(desk, incident, (latest) => asFiled(latest, issue));
  say(`An alarm from ${incident.source} is now issue ${issue}.`);
}
