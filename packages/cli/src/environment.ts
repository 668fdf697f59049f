import { UserError } from '@slipway/core';

/** An empty variable counts as unset, since Compose passes on those that `.env` leaves out. */
export function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** A token with a line break in it would be quoted in the error of the request that it spoils. */
export function tokenIn(name: string): string | undefined {
  const token = variable(name);
  if (token === undefined || /^[\w.:-]+$/.test(token)) return token;
  throw new UserError(`${name} holds characters that no token has. Copy the token again, with nothing around it.`);
}

/** Without a slash at its end. */
export function addressIn(name: string): string | undefined {
  const url = variable(name);
  if (url === undefined || /^https?:$/.test(URL.parse(url)?.protocol ?? '')) return url?.replace(/\/+$/, '');
  throw new UserError(`${name} is not an http or https address. Mend it, or unset it to use the service's own.`);
}

export function listIn(name: string): string[] {
  return variable(name)?.match(/[^\s,]+/g) ?? [];
}
