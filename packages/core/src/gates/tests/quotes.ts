const WORD = /[\p{L}\p{N}_]+/gu;
/** So many words in a row are a quote. Fewer could be chance. */
const RUN = 3;
const GAP = '[held back]';

/**
 * Takes out of a text whatever it quotes from `hidden` alone: a run of words, or a number. What also stands in `known`
 * is no secret.
 */
export function withoutQuotes(text: string, hidden: readonly string[], known: readonly string[]): string {
  const secret = piecesOf(hidden).difference(piecesOf(known));
  const words = [...text.matchAll(WORD)];
  const quoted = new Set<number>();
  for (const [index, [word]] of words.entries()) {
    if (secret.has(word)) quoted.add(index);
    const run = words.slice(index, index + RUN);
    if (secret.has(run.join(' '))) for (const step of run.keys()) quoted.add(index + step);
  }

  let result = '';
  let done = 0;
  for (const [index, { 0: word, index: start }] of words.entries()) {
    if (!quoted.has(index)) continue;
    if (!quoted.has(index - 1)) result += text.slice(done, start) + GAP;
    done = start + word.length;
  }
  return result + text.slice(done);
}

function piecesOf(texts: readonly string[]): Set<string> {
  const pieces = new Set<string>();
  for (const text of texts) {
    const words: string[] = text.match(WORD) ?? [];
    for (const [index, word] of words.entries()) {
      if (/\d/.test(word)) pieces.add(word);
      if (index + RUN <= words.length) pieces.add(words.slice(index, index + RUN).join(' '));
    }
    // A short string, such as a code to try, is a whole input by itself.
    for (const [, , literal = ''] of text.matchAll(/(["'])([\p{L}\p{N}_]{3,})\1/gu)) pieces.add(literal);
  }
  return pieces;
}
