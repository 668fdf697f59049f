export * from './alarm.ts';
export { type AlarmLogs, type Incident, type Incidents, logsSchema, type Storm, stormIssue } from './incidents.ts';
export * from './parse.ts';
