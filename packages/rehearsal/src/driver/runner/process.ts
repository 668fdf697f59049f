import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { whenAborted } from '../signals.ts';
import type { Values } from '../types.ts';
import { Lines } from './lines.ts';

const TERMINATE_AFTER_MS = 7_500;
const KILL_AFTER_MS = 10_000;
const OUTPUT_GRACE_MS = 5_000;

export interface Invocation {
  command: string;
  args: string[];
  cwd: string;
  env: Values;
}

export interface Stops {
  /** Asks the process to end, and insists after a while. */
  interrupt: AbortSignal;
  /** Ends it and its children at once. */
  kill: AbortSignal;
}

/** Resolves to the exit code, or to the signal that ended the process. */
export async function runProcess(
  invocation: Invocation,
  stops: Stops,
  onLine: (line: string) => void,
): Promise<number | string> {
  const { command, args, cwd, env } = invocation;
  const child = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  await once(child, 'spawn');
  const drained = Promise.withResolvers<void>();
  child.on('close', () => drained.resolve());
  using _stdout = readLines(child.stdout, onLine);
  using _stderr = readLines(child.stderr, onLine);
  const ending = await waitForExit(child, stops);

  // A process left in the background may hold the output open for ever.
  using _grace = setTimeout(drained.resolve, OUTPUT_GRACE_MS);
  using _killed = whenAborted(stops.kill, drained.resolve);
  await drained.promise;
  return ending;
}

async function waitForExit(child: ChildProcess, { interrupt, kill }: Stops): Promise<number | string> {
  using cleanup = new DisposableStack();
  const killGroup = (): void => {
    if (child.pid) killProcess(-child.pid);
  };
  cleanup.use(whenAborted(kill, killGroup));
  cleanup.use(
    whenAborted(interrupt, () => {
      // As on a runner, only the step's own process is asked. Passing the word on is its task.
      child.kill('SIGINT');
      cleanup.use(setTimeout(() => child.kill('SIGTERM'), TERMINATE_AFTER_MS));
      cleanup.use(setTimeout(killGroup, KILL_AFTER_MS));
    }),
  );
  const [code, signal] = await once(child, 'exit');
  return code ?? signal;
}

/** Once disposed of, the stream is still drained, so that a server left running for a later step can write on. */
function readLines(stream: Readable, onLine: (line: string) => void): Disposable {
  const lines = new Lines(onLine);
  stream.setEncoding('utf8').on('data', (chunk: string) => lines.push(chunk));
  return {
    [Symbol.dispose](): void {
      lines.end();
      stream.removeAllListeners('data').resume();
      if (stream instanceof Socket) stream.unref();
    },
  };
}

/** A negative id names a process group. */
export function killProcess(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch (error) {
    if (!isGone(error)) throw error;
  }
}

/** The process has just ended, or has become another user's. */
export function isGone(error: unknown): boolean {
  return (
    error instanceof Error && 'code' in error && ['ESRCH', 'ENOENT', 'EACCES', 'EPERM'].includes(String(error.code))
  );
}
