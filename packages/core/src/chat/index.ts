export * from './advice.ts';
export * from './message.ts';
