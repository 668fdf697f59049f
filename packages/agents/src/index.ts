export { EngineError, installEngine } from './engine/index.ts';
export * from './roles/answers.ts';
export * from './roles/briefings.ts';
export * from './roles/chat.ts';
export { proofCommandSection, screenshotsSection } from './roles/live-briefing.ts';
export * from './roles/plan.ts';
export * from './roles/triage.ts';
export * from './session/session.ts';
export * from './session/tries.ts';
