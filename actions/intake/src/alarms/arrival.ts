import { context } from '@actions/github';
import { type Alarm, count, type Delivery, parseAlarms, withAlarms } from '@slipway/core';
import { cleanAlarms, say } from '@slipway/workspace';

/** The alarms of this run's event, and those that a listener has relayed, which are not taken to be clean. */
export async function arrivingAlarms(relayed: readonly Alarm[]): Promise<Delivery> {
  const isAlarm = context.eventName === 'repository_dispatch' && context.payload.action === 'slipway-alarm';
  const alarms = await cleanAlarms(isAlarm ? parseAlarms(context.payload.client_payload?.alarm) : relayed);
  if (isAlarm || alarms.length > 0) say(`This run brings ${count(alarms.length, 'report')} of an alarm or its end.`);
  const now = new Date().toISOString();
  return (inbox) => ({ ...inbox, incidents: withAlarms(inbox.incidents, alarms, now) });
}
