/** Which alarms get an incident: `alarms.perHour` of them in any hour, oldest first. */
import { HOUR } from '../time.ts';
import { MAX_INCIDENTS } from './arrival.ts';
import { between, type Incident, type Incidents, type Storm } from './incidents.ts';

export function admittingAlarms(incidents: Incidents, perHour: number, now: string): Incidents {
  const admitted = incidents.admitted.filter((at) => between(at, now) < HOUR);
  let { storm } = incidents;
  const all: Incident[] = [];
  for (const incident of incidents.all) {
    const isDue = incident.stage === 'new' || (incident.stage === 'held' && stillFires(incident, now));
    if (isDue && admitted.length < perHour) {
      admitted.push(now);
      all.push({ ...incident, stage: 'admitted', admittedAt: now });
    } else if (incident.stage === 'new' || incident.stage === 'held') {
      if (incident.stage === 'new') storm = holding(storm, incident, now);
      all.push(stillFires(incident, now) ? { ...incident, stage: 'held' } : { ...incident, stage: 'calm', text: '' });
    } else {
      all.push(incident);
    }
  }
  return { ...incidents, all, admitted, storm };
}

function stillFires({ firing, lasts, seenAt }: Incident, now: string): boolean {
  return firing && (lasts || between(seenAt, now) < HOUR);
}

function holding(storm: Storm | null, { key, source, name }: Incident, now: string): Storm {
  const { listed = [] } = storm ?? {};
  const isListed = listed.some((alarm) => alarm.key === key);
  return {
    since: now,
    issue: null,
    told: '',
    ...storm,
    lastAt: now,
    listed: isListed ? listed : [...listed, { key, source, name }].slice(-MAX_INCIDENTS.waiting),
  };
}

/** It lasts an hour longer than its last alarm, or alarms that come and go would each open a storm of their own. */
export function hasStormPassed({ all, storm }: Incidents, now: string): boolean {
  return storm !== null && between(storm.lastAt, now) >= HOUR && !all.some(({ stage }) => stage === 'held');
}
