import { messageOf } from '../packages/core/src/index.ts';
import { commitRelease, pushRelease } from '../packages/rehearsal/src/release/branch.ts';
import { CHECKOUT } from '../packages/rehearsal/src/release/tree.ts';

const args = process.argv.slice(2);

try {
  if (args.some((arg) => arg !== '--push')) throw new Error('Usage: npm run release [-- --push]');
  const { commit, isNew } = await commitRelease(CHECKOUT);
  console.log(isNew ? `v1 is now ${commit}.` : `Nothing to release: v1 (${commit}) already holds this tree.`);
  if (args.includes('--push')) {
    await pushRelease(CHECKOUT);
    console.log('Pushed v1 to origin.');
  } else if (isNew) {
    console.log('To publish it, run: npm run release -- --push');
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
