export { type NtfyMessage, type NtfyStandIn, startNtfy } from './ntfy.ts';
export { startSlack } from './slack/start.ts';
export type * from './slack/types.ts';
export { startTelegram } from './telegram/start.ts';
export type * from './telegram/types.ts';
export type * from './types.ts';
