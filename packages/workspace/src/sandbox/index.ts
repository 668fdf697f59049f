export { runCommand } from './command.ts';
export { openSandbox } from './sandbox.ts';
export type * from './types.ts';
