import { lstat, readFile } from 'node:fs/promises';

/**
 * Reads a file that a sandboxed command left, once that command has ended. A link counts as missing: it could point
 * at something that only this process may read.
 */
export async function readLeftFile(path: string, maxBytes: number): Promise<Buffer | 'missing' | 'too-large'> {
  const stats = await lstat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!stats?.isFile()) return 'missing';
  return stats.size > maxBytes ? 'too-large' : readFile(path);
}
