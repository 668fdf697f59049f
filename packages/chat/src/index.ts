export { openNtfy } from './ntfy.ts';
export * from './service.ts';
export { openSlack } from './slack/open.ts';
export { openTelegram } from './telegram/open.ts';
export { waitForTelegram } from './telegram/updates.ts';
