import { lint } from './secretlint.ts';
import type { Secret } from './types.ts';

/** The text is scanned in pieces, each with enough around it for the longest token that a rule knows. */
const PIECE = 128_000;
const BEFORE = 100;
const AFTER = 16_000;

/** Kinds and spellings that secretlint's recommended rules do not find. */
const MORE = {
  anthropic: /(?<![A-Za-z])(sk-ant-[a-z]{3,8}\d\d-[\w-]{80,200})/dg,
  openai: /(?<![A-Za-z])(sk-[\w-]{20,120}T3BlbkFJ[\w-]{20,120})/dg,
  gcp: /(?<![A-Za-z])(AIza[\w-]{35}(?![\w-])|GOCSPX-[\w-]{28}|ya29\.[\w.-]{50,2000})/dg,
  aws: /secret_?access_?key["'\s]{0,9}(?::|=>?)["'\s]{0,9}([A-Za-z0-9+/]{40})(?![A-Za-z0-9+/])/dgi,
};

/** The last two are the endings of the sample keys in GitHub's and Stripe's manuals. */
const SAMPLE = /example|placeholder|your[-_]|x{8}|0{8}|(.)\1{15}|c838347Ae178B4a$|DarjtT1zdp7dc$/i;
const ESCAPE = /\\[nrt"]|%[0-9A-F]{2}|(?:\p{Cc}|\\u001b)\[[\d;]{0,20}m/gu;

export async function findTokens(text: string, isNpmrc: boolean): Promise<Secret[]> {
  const tokens: Secret[] = [];
  for (let from = 0; from < text.length; from += PIECE) {
    const offset = Math.max(0, from - BEFORE);
    const piece = withoutEscapes(text.slice(offset, from + PIECE + AFTER));
    for (const found of [...(await lint(piece, isNpmrc)), ...findMore(piece)]) {
      const [start, end] = [offset + found.start, offset + found.end];
      if (start < from || start >= from + PIECE || SAMPLE.test(found.value)) continue;
      tokens.push({ kind: found.kind, value: text.slice(start, end), start, end });
    }
  }
  return tokens;
}

/** The rules pass over a token that follows a letter, such as the one that ends `\n` in JSON or a colour code. */
function withoutEscapes(text: string): string {
  return text.replaceAll(ESCAPE, (sequence) => '\n'.repeat(sequence.length));
}

function findMore(text: string): Secret[] {
  return Object.entries(MORE).flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].map(({ 1: value = '', indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      return { kind, value, start, end };
    }),
  );
}
