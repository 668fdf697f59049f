import { UserError } from '@slipway/core';

export type ProviderFailure = 'bad-key' | 'quota' | 'overloaded' | 'unreachable' | 'refused';
export type EngineFailure = 'crashed' | 'timeout' | 'idle' | 'no-answer' | 'invalid-answer';
export type EngineErrorKind = 'install' | ProviderFailure | EngineFailure;

/** An agent could not be run, or gave no valid answer. */
export class EngineError extends UserError {
  readonly kind: EngineErrorKind;
  /** Until the provider's limit lifts, if it told that. */
  readonly seconds: number | null;

  constructor(kind: EngineErrorKind, message: string, options?: ErrorOptions & { seconds?: number | null }) {
    super(message, options);
    this.kind = kind;
    this.seconds = options?.seconds ?? null;
  }

  /** Slipway's own words. The lines after them are the engine's or the provider's, and may quote the conversation. */
  get headline(): string {
    return this.message.replace(/\n.*/s, '');
  }
}
