export * from './junit.ts';
export * from './lock.ts';
export * from './prover.ts';
