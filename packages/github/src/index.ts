export * from './facts/policy.ts';
export * from './job/control.ts';
export * from './job/needs.ts';
export { writePictures } from './job/pictures.ts';
export * from './job/runner.ts';
export * from './job/stage.ts';
export * from './job/summary.ts';
export { reconcile } from './reconcile.ts';
export * from './ship.ts';
