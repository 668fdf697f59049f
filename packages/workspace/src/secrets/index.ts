import { findPasswords } from './passwords.ts';
import { findPrivateKeys } from './private-keys.ts';
import { findTokens } from './tokens.ts';
import type { Secret } from './types.ts';

export type { Secret };

export const REDACTED = '[REDACTED]';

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
