// The library's inner layer is called directly, because `restoreCache` unpacks with `tar -P`: whoever wrote an entry
// could then write any file of the runner.
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { getCacheMode, isCacheWritable } from '../../node_modules/@actions/cache/lib/internal/config.js';
import { internalCacheTwirpClient } from '../../node_modules/@actions/cache/lib/internal/shared/cacheTwirpClient.js';
import { type ActionsStore, MAX_ENTRY_BYTES } from './store.ts';

const TRANSFER_TIMEOUT_MS = 5 * 60_000;

/** The service keeps entries of different versions apart, so `actions/cache` in another workflow never gets these. */
const version = createHash('sha256').update('slipway: one file').digest('hex');

/** The repository's Actions cache. What it gives may have been written by any job on the default branch. */
export function openActionsStore(): ActionsStore {
  const client = internalCacheTwirpClient({ maxAttempts: 2, retryIntervalMs: 500 });
  async function addressOf(key: string): Promise<string | null> {
    const entry = await client.GetCacheEntryDownloadURL({ key, version, restoreKeys: [] });
    // The service also answers with a longer key that begins with this one.
    return entry.ok && entry.matchedKey === key ? entry.signedDownloadUrl : null;
  }

  return {
    writable: isCacheWritable(getCacheMode()),

    has: async (key): Promise<boolean> => (await addressOf(key)) !== null,

    async get(key, folder): Promise<string | null> {
      const address = await addressOf(key);
      if (!address) return null;
      const file = join(folder, key);
      await download(address, file);
      return file;
    },

    async put(key, file): Promise<void> {
      const entry = await client.CreateCacheEntry({ key, version });
      if (!entry.ok) throw new Error(entry.message || 'The cache service refused the entry.');
      const { size } = await stat(file);
      await upload(entry.signedUploadUrl, file, size);
      const sealed = await client.FinalizeCacheEntryUpload({ key, version, sizeBytes: `${size}` });
      if (!sealed.ok) throw new Error(sealed.message || 'The cache service refused the upload.');
    },
  };
}

/** The library's upload takes no signal, so one that hangs is left behind. */
async function upload(url: string, file: string, bytes: number): Promise<void> {
  const { uploadCacheArchiveSDK } = await import('../../node_modules/@actions/cache/lib/internal/uploadUtils.js');
  const done = uploadCacheArchiveSDK(url, file, { archiveSizeBytes: bytes, uploadConcurrency: 4 });
  const inTime = await Promise.race([done.then(() => true), setTimeout(TRANSFER_TIMEOUT_MS, false, { ref: false })]);
  if (!inTime) throw new Error('The upload took too long.');
}

/** The library's own download has no limit of size, and holds 128 MiB at a time in memory. */
async function download(url: string, file: string): Promise<void> {
  const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(TRANSFER_TIMEOUT_MS) });
  if (!ok || !body) throw new Error(`The cache service answered with status ${status}.`);
  await pipeline(limited(body), createWriteStream(file));
}

async function* limited(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > MAX_ENTRY_BYTES) throw new Error(`The entry is over ${MAX_ENTRY_BYTES / 1e9} GB.`);
    yield chunk;
  }
}
