/** What is on its way into the tool cache lies in a folder beside its place, from which one rename takes it. */
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { onShutdown } from '../sandbox/shutdown.ts';

/** Longer than any download may take. Containers can share a tool cache, so a process id would say nothing. */
const ABANDONED_MS = 3_600_000;

/** The folder goes when `work` ends or the job is cancelled. `work` must give `cancelled` to the programs it starts. */
export async function inPartial(
  target: string,
  work: (folder: string, cancelled: AbortSignal) => Promise<void>,
): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const folder = mkdtempSync(`${target}.partial-`);
  const cancelling = new AbortController();
  const end = (): void => {
    cancelling.abort();
    // A program that was just killed may still write a last file.
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  };
  const stopListening = onShutdown(end);
  try {
    await work(folder, cancelling.signal);
  } finally {
    stopListening();
    end();
  }
}

/** Removes what killed jobs left in `parent`. */
export async function clearPartials(parent: string): Promise<void> {
  const names = existsSync(parent) ? await readdir(parent) : [];
  for (const path of names.filter((name) => /\.partial-\w{6}$/.test(name)).map((name) => join(parent, name))) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) await rm(path, { recursive: true, force: true });
  }
}
