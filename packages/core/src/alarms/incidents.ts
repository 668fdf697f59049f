/** What the inbox knows of each alarm. */
import { z } from 'zod';
import { alarmSchema } from './alarm.ts';

export const logsSchema = z.union([z.object({ text: z.string() }), z.object({ problem: z.string() })]);
export type AlarmLogs = z.infer<typeof logsSchema>;

const incidentSchema = alarmSchema.extend({
  /**
   * `calm` needs no issue, and is kept to tell a late report from a new one. `new` goes on to `admitted`, or is `held`
   * in a storm. An admitted one is `filed` once it has its logs.
   */
  stage: z.enum(['calm', 'new', 'held', 'admitted', 'filed']),
  /** Of the newest report, by the sender's clock, as is `since`. All other times are by ours. */
  at: z.string(),
  /** When it began to fire. */
  since: z.string(),
  /** How often it was reported as firing, and when last. */
  count: z.int(),
  seenAt: z.string(),
  /** When a report of either kind last counted. */
  heardAt: z.string(),
  /** It has recurred if its issue was closed by this time. Null once that is judged. */
  backAt: z.string().nullable(),
  admittedAt: z.string().nullable(),
  /** The run that was asked for the logs, and its answer. */
  errand: z.object({ run: z.int(), at: z.string() }).nullable(),
  logs: logsSchema.nullable(),
  /** Until it is filed, the issue of the time before. */
  issue: z.int().nullable(),
  /** What its issue was last told. */
  told: z.object({ count: z.int(), firing: z.boolean(), ofResolve: z.boolean(), at: z.string() }).nullable(),
});
export type Incident = z.infer<typeof incidentSchema>;

const stormSchema = z.object({
  since: z.string(),
  /** When it last held an alarm back. */
  lastAt: z.string(),
  listed: z.array(alarmSchema.pick({ key: true, source: true, name: true })),
  issue: z.int().nullable(),
  /** The `stormTally` that its issue shows. */
  told: z.string(),
});
export type Storm = z.infer<typeof stormSchema>;

export const incidentsSchema = z
  .object({
    all: z.array(incidentSchema).default([]),
    /** When each incident of the last hour was admitted. */
    admitted: z.array(z.string()).default([]),
    /** An alarm has found no room. */
    overflowed: z.boolean().default(false),
    storm: stormSchema.nullable().default(null),
  })
  .prefault({});
export type Incidents = z.infer<typeof incidentsSchema>;

export function between(earlier: string, later: string): number {
  return Date.parse(later) - Date.parse(earlier);
}

/** The issue of the storm that is under way. */
export function stormIssue({ incidents }: { incidents: Incidents }): number | null {
  return incidents.storm?.issue ?? null;
}

export function withIncident(incidents: Incidents, key: string, change: (incident: Incident) => Incident): Incidents {
  return { ...incidents, all: incidents.all.map((incident) => (incident.key === key ? change(incident) : incident)) };
}
