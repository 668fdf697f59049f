import type { Secret } from './types.ts';

const BEGIN = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** Between a key's lines there may be headers, quotes, escapes, a diff's marks or a log's timestamps. */
const NEXT_LINE = /(?:(?!-----(?:BEGIN|END)).){0,200}?[A-Za-z0-9+/=]{48}[A-Za-z0-9+/=]*/sy;
const END = /(?:(?!-----BEGIN).){0,300}?-----END [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/sy;
const CUT_LINE = /(?:\r?\n|\\n)[A-Za-z0-9+/=]+/y;

/** secretlint passes over keys that are short (Ed25519), encrypted, PGP, cut off, or quoted in a diff or a log. */
export function findPrivateKeys(text: string): Secret[] {
  const after = (pattern: RegExp, at: number): number | null => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : null;
  };
  const keys: Secret[] = [];
  for (const { 0: header, index: start } of text.matchAll(BEGIN)) {
    let body: number | null = null;
    for (let at = after(NEXT_LINE, start + header.length); at !== null; at = after(NEXT_LINE, at)) body = at;
    if (body === null) continue;
    const end = after(END, body) ?? after(CUT_LINE, body) ?? body;
    keys.push({ kind: 'private key', value: text.slice(start, end), start, end });
  }
  return keys;
}
