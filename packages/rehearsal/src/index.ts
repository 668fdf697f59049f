export * from './chat/index.ts';
export type * from './driver/index.ts';
export type * from './github/index.ts';
export type { Prompt, ScriptedModel, Scripts, Turn } from './model/index.ts';
export { exposeWork } from './rehearsal/ledger.ts';
export { startRehearsal } from './rehearsal/start.ts';
export type * from './rehearsal/types.ts';
export { parseScenario } from './scenario/parse.ts';
export type { Scenario, Step } from './scenario/schema.ts';
