export { openAgent } from './agent.ts';
export { EngineError, type EngineErrorKind } from './errors.ts';
export { installEngine } from './install.ts';
export type * from './types.ts';
