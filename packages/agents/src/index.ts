export { installEngine } from './engine/index.ts';
export * from './roles/answers.ts';
export * from './roles/briefings.ts';
export * from './session.ts';
