import { EngineError } from '@slipway/agents';
import { Postponed, UserError } from '@slipway/core';
import { GitError } from '@slipway/workspace';
import { WHY_NOT } from './lacks.ts';

/**
 * Why an agent gave no answer. It goes to the log and to everyone who waits, so it has only Slipway's own words: an
 * engine's, a provider's or a parser's may quote a conversation.
 */
export function failureOf(error: unknown): string {
  if (error instanceof Postponed) return WHY_NOT[error.lack === 'task' ? 'share' : error.lack];
  // Its own words point to the log, which has nothing of these agents.
  if (error instanceof EngineError && error.kind === 'crashed') return "The agent's program failed. Try again.";
  if (error instanceof EngineError && error.kind !== 'install') return error.headline;
  if (error instanceof UserError || error instanceof GitError) return error.message;
  const name = error instanceof Error ? error.name : 'no name';
  if (name === 'TimeoutError') return 'Slipway ran out of time before it had answered everyone. Write again.';
  return `Slipway met an error that it does not know (${name}). Try again.`;
}
