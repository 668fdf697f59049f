import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { isGone, killProcess } from './process.ts';

const MAX_ROUNDS = 100;
const PAUSE_MS = 20;

/**
 * Ends the processes that inherited a job's `RUNNER_TRACKING_ID`, and returns their command lines.
 * As on a runner, one that was started without that variable lives on.
 */
export async function endLeftovers(trackingId: string): Promise<string[]> {
  const find = process.platform === 'darwin' ? findWithPs : findInProc;
  const ended = new Map<number, string>();
  // A process may start another between being found and being ended.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const found = find(`RUNNER_TRACKING_ID=${trackingId}`);
    if (found.size === 0) break;
    for (const [id, commandLine] of found) {
      if (!ended.has(id)) ended.set(id, commandLine);
      killProcess(id);
    }
    await setTimeout(PAUSE_MS);
  }
  return [...ended.values()];
}

function findInProc(variable: string): Map<number, string> {
  const found = new Map<number, string>();
  for (const id of readdirSync('/proc').map(Number).filter(Number.isInteger)) {
    try {
      if (!readFileSync(`/proc/${id}/environ`, 'utf8').split('\0').includes(variable)) continue;
      found.set(id, readFileSync(`/proc/${id}/cmdline`, 'utf8').replaceAll('\0', ' ').trim());
    } catch (error) {
      if (!isGone(error)) throw error;
    }
  }
  return found;
}

function findWithPs(variable: string): Map<number, string> {
  const marked = listWithPs('-E');
  return new Map([...listWithPs()].filter(([id]) => marked.get(id)?.includes(variable)));
}

function listWithPs(...flags: string[]): Map<number, string> {
  const table = execFileSync('ps', ['-xww', ...flags, '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return new Map([...table.matchAll(/^ *(\d+) (.*)$/gm)].map(([, id, command = '']) => [Number(id), command]));
}
