export { checkWalls, type WallCheck } from './check/index.ts';
export { runCommand } from './command.ts';
export { ownTools } from './home.ts';
export { carryingOnMac } from './mac/strays.ts';
export { openSandbox } from './open.ts';
export { SERVICE_ADDRESS } from './services.ts';
export { onShutdown } from './shutdown.ts';
export type * from './types.ts';
export { unwalledEnvironment } from './unwalled.ts';
