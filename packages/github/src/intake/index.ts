export * from './inbox.ts';
export * from './ring.ts';
export * from './shelf.ts';
