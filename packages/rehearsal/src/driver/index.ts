export { startDriver } from './driver.ts';
export type { Annotation, Driver, DriverOptions, JobRecord, Progress, RunRecord } from './types.ts';
