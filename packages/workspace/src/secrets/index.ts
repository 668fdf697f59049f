import { findPasswords } from './passwords.ts';
import { findPrivateKeys } from './private-keys.ts';
import { findTokens } from './tokens.ts';
import type { Secret } from './types.ts';

export type { Secret };

/** No honest program has these words, so a file that still holds them can be refused. */
export const REDACTED = '[secret-removed-by-slipway]';

/** The secrets in a text, in order and without overlaps. `path` only says what kind of file it is, and is never opened. */
export async function findSecrets(text: string, path: string): Promise<Secret[]> {
  const tokens = await findTokens(text, /(^|\/)\.npmrc$/i.test(path));
  const found = [...findPrivateKeys(text), ...tokens, ...findPasswords(text)];
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = secrets.at(-1);
    if (!last || secret.start >= last.end) secrets.push(secret);
    else if (secret.end > last.end) Object.assign(last, { end: secret.end, value: text.slice(last.start, secret.end) });
  }
  return secrets;
}

export async function redactSecrets(text: string): Promise<string> {
  // A log can quote any file, so it is read as the kind of file in which most counts as a secret.
  const secrets = await findSecrets(text, '.npmrc');
  const before = secrets.map(({ start }, at) => text.slice(secrets[at - 1]?.end ?? 0, start));
  return [...before, text.slice(secrets.at(-1)?.end ?? 0)].join(REDACTED);
}

/** A copy of plain data, with each of its strings redacted. */
export async function redactAll<Data>(data: Data): Promise<Data> {
  const strings = new Map<string, string>();
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (typeof value === 'string') strings.set(value, value);
    return value;
  });
  for (const text of strings.keys()) strings.set(text, await redactSecrets(text));
  return JSON.parse(json, (_, value: unknown) => (typeof value === 'string' ? strings.get(value) : value));
}
