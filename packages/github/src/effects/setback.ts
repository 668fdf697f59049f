import { type Facts, UserError } from '@slipway/core';

/** An effect was refused. If the facts have changed since they were read, that is why, and `decide` starts afresh. */
export class Setback extends UserError {
  /** Set if `decide` has an answer to this effect being refused for good. */
  readonly effect: NonNullable<Facts['refused']>['effect'] | undefined;

  constructor(message: string, effect?: Setback['effect']) {
    super(message);
    this.effect = effect;
  }
}
