export { runCommand } from './command.ts';
export { openSandbox } from './sandbox.ts';
export { SERVICE_ADDRESS } from './services.ts';
export type * from './types.ts';
export { unwalledEnvironment } from './unwalled.ts';
