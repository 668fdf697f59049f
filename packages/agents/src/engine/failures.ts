import { EngineError, type EngineFailure } from './errors.ts';
import type { AgentOptions } from './types.ts';

const MAX_DETAIL = 2000;

/** The error for a failure on the engine's side. `detail` is the engine's own text. */
export function explainFailure(
  failure: EngineFailure,
  detail: string,
  engine: string,
  limits: Pick<AgentOptions, 'timeoutMs' | 'idleMs'>,
): EngineError {
  const sentences: Record<EngineFailure, string> = {
    crashed: `${engine} failed. Try again; if it fails again, the job's log shows what it was doing.`,
    timeout: `The agent had not finished after ${duration(limits.timeoutMs)}, and was stopped. Try again, or ask for less at once.`,
    idle: `The agent gave no sign of life for ${duration(limits.idleMs)}, and was stopped. Try again.`,
    'no-answer': 'The agent ended without giving its answer. Try again, or use a stronger model.',
    'invalid-answer': 'The agent gave an answer that is not in the form asked for. Try again, or use a stronger model.',
  };
  return new EngineError(failure, `${sentences[failure]}\n${detail.trim().slice(-MAX_DETAIL).toWellFormed()}`.trim());
}

function duration(ms: number): string {
  const [amount, unit] = ms < 60_000 ? [ms / 1000, 'second'] : [ms / 60_000, 'minute'];
  return amount.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: 1 });
}
