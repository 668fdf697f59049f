export * from './ask.ts';
export { planRelease } from './gate.ts';
export * from './record.ts';
