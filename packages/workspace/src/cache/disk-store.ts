import { existsSync, statSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { clearPartials, inPartial } from './partial.ts';
import type { Store } from './store.ts';

/** Its name in the runner's tool cache. The sandbox hides it, since it holds other repositories' packages too. */
export const STORE_FOLDER = 'slipway-dependencies';

const MAX_STORE_BYTES = 10e9;
const MAX_UNUSED_MS = 14 * 24 * 3_600_000;

/** The store of a self-hosted runner, which several jobs may use at once. A file's time is that of its last use. */
export function diskStore(toolCache: string): Store {
  const folder = join(toolCache, STORE_FOLDER);
  return {
    writable: true,

    async get(key): Promise<string | null> {
      const entry = join(folder, key);
      if (!existsSync(entry)) return null;
      await utimes(entry, new Date(), new Date());
      return entry;
    },

    async put(key, file): Promise<void> {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await clearPartials(folder);
      await evict(folder, statSync(file).size);
      await inPartial(join(folder, key), async (partial) => {
        await copyFile(file, join(partial, key));
        await rename(join(partial, key), join(folder, key));
      });
    },
  };
}

/** Makes room for `bytes`. What was used longest ago goes first. */
async function evict(folder: string, bytes: number): Promise<void> {
  const files = (await readdir(folder)).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? [{ name, size: stats.size, used: stats.mtimeMs }] : [];
  });
  let total = bytes;
  for (const { name, size, used } of files.sort((a, b) => b.used - a.used)) {
    total += size;
    if (total > MAX_STORE_BYTES || Date.now() - used > MAX_UNUSED_MS) await rm(join(folder, name), { force: true });
  }
}
