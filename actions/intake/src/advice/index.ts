/** The control jobs' side. It loads no agent code. */
export * from './errand.ts';
