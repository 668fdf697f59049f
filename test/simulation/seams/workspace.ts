/** Stands in for @slipway/workspace: its real git functions, without the sandbox, checkouts and the secret scanner. */
import { nextId, note, world } from '../world/world.ts';

export * from '../../../packages/workspace/src/git/blobs.ts';
export * from '../../../packages/workspace/src/git/bundle.ts';
export * from '../../../packages/workspace/src/git/catch-up.ts';
export * from '../../../packages/workspace/src/git/instructions.ts';
export * from '../../../packages/workspace/src/git/merge-trees.ts';
export * from '../../../packages/workspace/src/git/patch.ts';
export * from '../../../packages/workspace/src/git/releases.ts';
export * from '../../../packages/workspace/src/git/remote.ts';
export * from '../../../packages/workspace/src/git/trees.ts';
export * from '../../../packages/workspace/src/git/undo.ts';
export * from '../../../packages/workspace/src/git/work.ts';
export { Git, GitError } from './git.ts';

export const say = (text) => note(text);
export const inGroup = (_title, work) => work(say);
export const redactAll = (data) => data;
export const readGivenSecrets = () => ({});
export const Checkout = { create: () => undefined };

export class FalseHandOff extends Error {}

export function handOn(_name, folder, result) {
  const receipt = `artifact-${nextId()}`;
  world.files.set(receipt, { folder, result });
  return receipt;
}

export const receive = (receipt) => world.files.get(receipt);
