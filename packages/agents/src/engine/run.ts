import { dirname } from 'node:path';
import type { RunResult } from '@slipway/workspace';
import type { Engine, Outcome, Request } from './engine.ts';
import type { AgentOptions } from './types.ts';

/** How long an engine gets to save its conversation and exit, once it has printed its result. */
const EXIT_GRACE_MS = 5000;
const MAX_STDERR = 4000;

export interface Run {
  conversation: string | undefined;
  outcome: Outcome;
}

/** Runs the engine in the sandbox for one prompt, and reports what it does as it goes. */
export async function runEngine(
  engine: Engine,
  request: Request,
  options: AgentOptions,
  closed: AbortSignal,
): Promise<Run> {
  const { argv, env, stdin } = engine.invocation(request);
  const grants = options.access === 'write' ? options.grants : undefined;
  const reader = engine.reader();
  const stop = new AbortController();
  let stderr = '';
  let conversation = request.conversation;
  let outcome: Outcome | undefined;
  let grace: NodeJS.Timeout | undefined;

  function onLine(line: string, stream: 'stdout' | 'stderr'): void {
    if (stream === 'stderr') {
      stderr = `${stderr}${line}\n`.slice(-MAX_STDERR);
      return;
    }
    for (const event of reader.read(line)) {
      if (event.kind === 'started') conversation ??= event.conversation;
      if (event.kind === 'activity') options.onActivity(event.activity);
      if (event.kind === 'finished' && !outcome) {
        outcome = event.outcome;
        grace = setTimeout(() => stop.abort(), EXIT_GRACE_MS);
      }
    }
  }

  const result = await options.sandbox
    .run(`exec ${argv.map(quote).join(' ')}`, {
      env: { ...grants?.env, ...env },
      stdin,
      onLine,
      signal: AbortSignal.any([stop.signal, closed]),
      timeoutMs: options.timeoutMs,
      idleMs: options.idleMs,
      readOnly: options.access === 'read' ? [options.sandbox.workspace] : options.locked,
      readable: [dirname(request.executable), dirname(request.systemFile), ...(grants?.readable ?? [])],
      writable: [request.state, ...(grants?.writable ?? [])],
      unixSockets: grants?.unixSockets ?? false,
      hosts: [new URL(request.proxy.url).host],
    })
    .finally(() => clearTimeout(grace));

  for (const activity of reader.unfinished()) options.onActivity(activity);
  return { conversation, outcome: settle(outcome, result, stderr) };
}

/** An answer stands if the engine then exited well or had to be ended, but not if it went on to fail. */
function settle(printed: Outcome | undefined, { ended, exitCode }: RunResult, stderr: string): Outcome {
  if (printed && 'failure' in printed) return printed;
  if (ended === 'exit' && exitCode !== 0) {
    const how = exitCode === null ? 'It was killed.' : `It exited with code ${exitCode}.`;
    return { failure: 'crashed', detail: stderr + how };
  }
  if (printed) return printed;
  return { failure: ended === 'timeout' || ended === 'idle' ? ended : 'no-answer', detail: stderr };
}

function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
