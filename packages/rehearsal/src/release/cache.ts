import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';

/** Longer than any run that may still be reading a folder it was given. */
const KEEP_UNUSED_MS = 24 * 60 * 60_000;
const LOCK_STALE_MS = 30_000;
const WAIT_FOR_LOCK = { retries: 6000, minTimeout: 100, maxTimeout: 100 };

/** Runs `work` while no other caller, in any process, builds in the cache or prunes it. */
export async function withCache<T>(cache: string, work: () => Promise<T>): Promise<T> {
  await mkdir(cache, { recursive: true });
  const unlock = await lock(cache, { stale: LOCK_STALE_MS, retries: WAIT_FOR_LOCK });
  try {
    return await work();
  } finally {
    await unlock();
  }
}

/** The entry's folder if it is there, now marked as in use. */
export async function reuse(cache: string, name: string): Promise<string | undefined> {
  const folder = join(cache, name);
  if (!existsSync(folder)) return undefined;
  const now = new Date();
  await utimes(folder, now, now);
  return folder;
}

/** `fill` fills a draft and names it. The entry appears whole or not at all. */
export async function store(cache: string, fill: (draft: string) => Promise<string>): Promise<string> {
  const draft = await mkdtemp(join(cache, 'draft-'));
  try {
    const folder = join(cache, await fill(draft));
    await rename(draft, folder);
    return folder;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export async function prune(cache: string): Promise<void> {
  for (const name of await readdir(cache)) {
    const folder = join(cache, name);
    if (Date.now() - (await stat(folder)).mtimeMs < KEEP_UNUSED_MS) continue;
    // Renamed first, so that a removal cut short leaves nothing that looks like an entry.
    await rename(folder, `${folder}.old`);
    await rm(`${folder}.old`, { recursive: true });
  }
}
