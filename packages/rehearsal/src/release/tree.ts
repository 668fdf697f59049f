import { randomUUID } from 'node:crypto';
import { cp } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { actionEntry, actionNames, buildBundle, bundleInputs } from './bundle.ts';
import { prune, reuse, store, withCache } from './cache.ts';
import { type CheckoutFile, digestOf, readCheckout, writeFiles } from './files.ts';

export const CHECKOUT = resolve(import.meta.dirname, '../../../..');

/**
 * A folder that holds what a user's runner downloads: the checkout's files, `dist/` and each action's `index.mjs`.
 * Callers share it, and must not change it.
 */
export async function releaseTree(root = CHECKOUT): Promise<string> {
  const cache = join(root, '.slipway/release');
  return await withCache(cache, async () => {
    const files = await readCheckout(root);
    const bundle = await cachedBundle(root, cache, files);
    const name = `tree-${digestOf(files)}-${basename(bundle)}`;
    const tree =
      (await reuse(cache, name)) ??
      (await store(cache, async (draft) => {
        writeFiles(draft, [...files, ...actionNames(files).map(actionEntry)]);
        await cp(bundle, join(draft, 'dist'), { recursive: true });
        return name;
      }));
    await prune(cache);
    return tree;
  });
}

async function cachedBundle(root: string, cache: string, files: readonly CheckoutFile[]): Promise<string> {
  const name = bundleName(files);
  return (
    (await reuse(cache, name)) ??
    (await store(cache, async (draft) => {
      await buildBundle(root, actionNames(files), draft);
      // After an edit during the build, the bundle may match neither version, and no later call may find it.
      return bundleName(await readCheckout(root)) === name ? name : `bundle-${randomUUID()}`;
    }))
  );
}

function bundleName(files: readonly CheckoutFile[]): string {
  return `bundle-${digestOf(bundleInputs(files))}`;
}
