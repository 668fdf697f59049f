/** What tools build from a test lies in ignored folders, and would go on running after the test is taken away. */
import { rm } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Entry } from '../git/trees.ts';
import type { Checkout } from './checkout.ts';

const INSTALLED = /(^|\/)(node_modules|\.venv|vendor)\//;
/** TypeScript trusts this file, and would not write again what it lists. */
const BUILD_RECORD = /\.tsbuildinfo$/;

/** Clears what was built from the files that are `gone`. Returns a function that clears all that is built from now on. */
export async function clearBuilt(checkout: Checkout, gone: readonly Entry[]): Promise<() => Promise<void>> {
  const stemOf = (path: string): string => posix.basename(path).replace(/\.[^.]*$/, '');
  const stems = new Set(gone.map(({ raw }) => stemOf(raw)));
  const built = async (): Promise<string[]> => (await checkout.ignoredFiles()).filter((path) => !INSTALLED.test(path));
  const clear = async (all: readonly string[], stale: readonly string[]): Promise<void> => {
    if (stale.length === 0) return;
    for (const raw of new Set([...stale, ...all.filter((path) => BUILD_RECORD.test(path))])) {
      await rm(Buffer.concat([Buffer.from(checkout.dir), Buffer.from(`/${raw}`, 'latin1')]));
    }
  };

  const before = await built();
  await clear(
    before,
    before.filter((path) => stems.has(stemOf(path))),
  );
  const older = new Set(before);
  return async () => {
    const after = await built();
    await clear(
      after,
      after.filter((path) => !older.has(path)),
    );
  };
}
