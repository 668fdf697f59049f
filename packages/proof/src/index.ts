export { activeAreas, checkAreas } from './areas.ts';
export { baselineOf, judgeSurely } from './baseline.ts';
export * from './examine.ts';
export * from './live-proof.ts';
export * from './lock.ts';
export * from './prover.ts';
export * from './secrets.ts';
export * from './site.ts';
export * from './verify.ts';
