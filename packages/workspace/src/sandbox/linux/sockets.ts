import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { isWithin, outermost, realPaths } from '../paths.ts';
import type { Walls } from '../walls.ts';

/**
 * The machine's Unix sockets that a command would see on Linux, where a read-only mount does not stop a connection.
 * Abstract sockets belong to a network namespace, and the command has its own.
 */
export async function socketsInView(walls: Walls): Promise<string[]> {
  const shown = [...walls.readable, ...walls.writable];
  const inView = (path: string): boolean =>
    shown.some((folder) => isWithin(path, folder)) || !walls.hidden.some((folder) => isWithin(path, folder));
  const listed = await listedSockets();
  const found = await Promise.all([
    // A server may rename its socket once it listens.
    findSockets(realPaths(listed.map(dirname)).filter(inView), ['-maxdepth', '1']),
    // The kernel's list lacks what a container shares, or what was bound by a relative path. /usr is too large for this.
    findSockets(outermost(walls.readable), []),
  ]);
  return [...new Set([...found.flat(), ...realPaths(listed).filter(inView)])];
}

async function listedSockets(): Promise<string[]> {
  const table = await readFile('/proc/net/unix', 'utf8');
  return [...table.matchAll(/^\S+(?: +\S+){6} (\/.*)$/gm)].map(([, path = '']) => path);
}

async function findSockets(folders: readonly string[], limits: readonly string[]): Promise<string[]> {
  if (folders.length === 0) return [];
  const skipClosed = ['-type', 'd', '!', '(', '-readable', '-executable', ')', '-prune'];
  const query = [...limits, '-ignore_readdir_race', ...skipClosed, '-o', '-type', 's', '-print0'];
  const { stdout } = await promisify(execFile)('/usr/bin/find', [...folders, ...query], { env: {} });
  return stdout.split('\0').filter(Boolean);
}
