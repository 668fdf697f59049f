import { UserError } from '@slipway/core';

/** GitHub says no. The API answers with `status`, and a person's action throws it. */
export class Refusal extends UserError {
  readonly status: number;
  readonly errors: readonly unknown[] | undefined;

  constructor(status: number, message: string, errors?: readonly unknown[]) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export function found<T>(value: T | undefined, message = 'Not Found'): T {
  if (value === undefined) throw new Refusal(404, message);
  return value;
}

export function invalid(field: string, message: string): Refusal {
  return new Refusal(422, `Validation Failed: ${message}`, [{ code: 'custom', field, message }]);
}

/** GitHub would do it, but the stand-in cannot, and must not pretend to. */
export function unimplemented(what: string): Refusal {
  return new Refusal(501, `The GitHub stand-in does not implement ${what}.`);
}
