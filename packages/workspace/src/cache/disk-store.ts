import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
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
      await evict(folder, statSync(file).size);
      const partial = join(folder, `partial-${randomUUID()}`);
      try {
        await copyFile(file, partial);
        await rename(partial, join(folder, key));
      } finally {
        await rm(partial, { force: true });
      }
    },
  };
}

/** Makes room for `bytes`. What was used longest ago goes first, and so in time does what a killed job left. */
async function evict(folder: string, bytes: number): Promise<void> {
  const files = (await readdir(folder)).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? [{ name, size: stats.size, used: stats.mtimeMs }] : [];
  });
  let total = bytes;
  for (const { name, size, used } of files.sort((a, b) => b.used - a.used)) {
    total += size;
    if (total > MAX_STORE_BYTES || Date.now() - used > MAX_UNUSED_MS) await rm(join(folder, name), { force: true });
  }
}
