import { Postponed } from '@slipway/core';
import type { EngineError } from '../engine/errors.ts';
import { LONGEST_WAIT_SECONDS } from './faults.ts';

/** Failures in a row. Claude Code spreads as many over about two minutes. */
export const MAX_FAILURES = 10;
/** A provider that has never answered is more likely a wrong address than an outage. */
const FIRST_CONTACT_TRIES = 3;

export type Fault = EngineError | Postponed;

/** Keeps the latest fault, and knows when more requests are of no use. Some engines would try for ever. */
export class Watch {
  #fatal = new AbortController();
  #fault: Fault | undefined;
  #failures = 0;
  #hasAnswered = false;

  get fatal(): AbortSignal {
    return this.#fatal.signal;
  }

  answered(): void {
    this.#hasAnswered = true;
  }

  /** What came of one request. */
  note(fault: Fault | undefined): void {
    if (this.fatal.aborted) return;
    this.#fault = fault;
    this.#failures = fault ? this.#failures + 1 : 0;
    if (fault && this.#isFatal(fault)) this.#fatal.abort(fault);
  }

  take(): Fault | undefined {
    const fault = this.#fault;
    this.#fault = undefined;
    this.#failures = 0;
    if (this.fatal.aborted) this.#fatal = new AbortController();
    return fault;
  }

  #isFatal(fault: Fault): boolean {
    if (fault instanceof Postponed || fault.kind === 'bad-key' || fault.kind === 'quota') return true;
    // Claude Code answers a refusal by asking again with less, up to a dozen times, and may then be served.
    if (fault.kind === 'refused') return false;
    if ((fault.seconds ?? 0) > LONGEST_WAIT_SECONDS) return true;
    return this.#failures >= (this.#hasAnswered ? MAX_FAILURES : FIRST_CONTACT_TRIES);
  }
}
