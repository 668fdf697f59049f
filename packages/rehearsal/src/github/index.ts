export { fitsDispatch } from './model/dispatch.ts';
export type * from './records.ts';
export { startGitHub } from './start.ts';
export type * from './types.ts';
