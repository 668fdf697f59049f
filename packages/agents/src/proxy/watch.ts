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
  #silentSince: number | undefined;

  get fatal(): AbortSignal {
    return this.#fatal.signal;
  }

  answered(): void {
    this.#hasAnswered = true;
  }

  /** A request that is sent again after it got no whole reply goes on with the same wait. */
  waiting(): void {
    this.#silentSince ??= performance.now();
  }

  heard(more: boolean): void {
    this.#silentSince = more ? performance.now() : undefined;
  }

  silentMs(): number {
    return this.#silentSince === undefined ? 0 : performance.now() - this.#silentSince;
  }

  /** What came of one request. `lasting` is the provider's word that a retry is of no use. */
  note(fault: Fault | undefined, lasting = false): void {
    if (this.fatal.aborted) return;
    this.#fault = fault;
    this.#failures = fault ? this.#failures + 1 : 0;
    if (fault && this.#isFatal(fault, lasting)) this.#fatal.abort(fault);
  }

  take(): Fault | undefined {
    const fault = this.#fault;
    this.#fault = undefined;
    this.#failures = 0;
    this.#silentSince = undefined;
    if (this.fatal.aborted) this.#fatal = new AbortController();
    return fault;
  }

  #isFatal(fault: Fault, lasting: boolean): boolean {
    if (fault instanceof Postponed || fault.kind === 'bad-key' || fault.kind === 'quota') return true;
    // Claude Code answers a refusal by asking again with less, up to a dozen times, and may then be served.
    if (fault.kind === 'refused') return false;
    if (lasting || (fault.seconds ?? 0) > LONGEST_WAIT_SECONDS) return true;
    return this.#failures >= (this.#hasAnswered ? MAX_FAILURES : FIRST_CONTACT_TRIES);
  }
}
