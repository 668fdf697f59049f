export { type Role, type Scripts, scriptsSchema, type Turn } from './scripts.ts';
export { startModel } from './server.ts';
export type * from './types.ts';
