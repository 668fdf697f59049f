import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { type ProcessOptions, runProcess, signalProcess } from '../process.ts';
import { onShutdown } from '../shutdown.ts';
import type { RunResult } from '../types.ts';

const MAX_LISTING_BYTES = 256 * 1024 * 1024;
/** A process may start another between the listing and the signal. */
const MAX_SWEEPS = 50;

/**
 * macOS has no namespace that ends with a command. So its process group is ended, and then whatever inherited a mark
 * in its environment. A process that leaves the group and drops the mark lives on, behind its command's walls.
 */
export async function runAndEndStrays(argv: readonly string[], options: ProcessOptions): Promise<RunResult> {
  const mark = randomUUID();
  // If this process is killed, the runner ends all that carries its own mark.
  const { RUNNER_TRACKING_ID } = process.env;
  const env = { ...options.env, SLIPWAY_COMMAND: mark, ...(RUNNER_TRACKING_ID && { RUNNER_TRACKING_ID }) };
  const stopListening = onShutdown(() => endMarked(mark));
  try {
    return await runProcess(argv, { ...options, env, endGroup: true });
  } finally {
    stopListening();
    endMarked(mark);
  }
}

function endMarked(mark: string): void {
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep += 1) {
    const marked = carryingOnMac(`SLIPWAY_COMMAND=${mark}`);
    if (marked.length === 0) return;
    for (const pid of marked) signalProcess(pid, 'SIGKILL');
  }
  throw new Error('A command left processes behind that the sandbox could not end.');
}

/** This user's processes that were started with that `NAME=value`. */
export function carryingOnMac(variable: string): number[] {
  const listing = execFileSync('ps', ['-xEww', '-o', 'pid=,command='], {
    encoding: 'utf8',
    maxBuffer: MAX_LISTING_BYTES,
  });
  // ps escapes line feeds, so only they end a row: an argument cannot pose as the row of another process.
  const rows = listing.split('\n').filter((row) => row.includes(variable));
  return rows.map((row) => Number.parseInt(row, 10));
}
