export * from './errors.ts';
export * from './usage.ts';
