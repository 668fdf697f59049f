export * from './ask.ts';
export * from './deploys.ts';
export * from './gate.ts';
export * from './messages.ts';
export * from './reverts.ts';
export * from './summary.ts';
export * from './version.ts';
