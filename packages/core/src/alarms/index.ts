export * from './admission.ts';
export * from './alarm.ts';
export * from './arrival.ts';
export * from './display.ts';
export * from './follow-up.ts';
export {
  type AlarmLogs,
  type Incident,
  type Incidents,
  logsSchema,
  type Storm,
  stormIssue,
  withIncident,
} from './incidents.ts';
export * from './parse.ts';
