const WORD = /[\p{L}\p{N}_]+/gu;
const STRING = /(["'`])([^"'`\n]{3,100})\1/g;
/** So many words in a row are a quote. Fewer could be chance. */
const RUN = 3;
const GAP = '[held back]';

/**
 * Takes out of a text whatever it quotes from `hidden` alone: a run of words, a number or a short string. What also stands in `known`
 * is no secret.
 */
export function withoutQuotes(text: string, hidden: readonly string[], known: readonly string[]): string {
  const secret = new Set(hidden.flatMap(piecesOf)).difference(new Set(known.flatMap(allRunsOf)));
  const words = [...text.matchAll(WORD)];
  const quoted = new Set<number>();
  for (const index of words.keys()) {
    for (let length = 1; length <= RUN; length += 1) {
      const run = words.slice(index, index + length);
      if (secret.has(run.join(' '))) for (const step of run.keys()) quoted.add(index + step);
    }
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

function piecesOf(text: string): string[] {
  const words = wordsOf(text);
  // A short string, such as a name or a code to try, is a whole input by itself.
  const strings = [...text.matchAll(STRING)].map(([, , string = '']) => wordsOf(string).join(' '));
  return [
    ...runsOf(words, RUN),
    ...words.filter((word) => /\d/.test(word)),
    ...strings.filter(({ length }) => length >= 3),
  ];
}

function allRunsOf(text: string): string[] {
  const words = wordsOf(text);
  return Array.from({ length: RUN }, (_, index) => runsOf(words, index + 1)).flat();
}

function runsOf(words: readonly string[], length: number): string[] {
  return words.slice(length - 1).map((_, index) => words.slice(index, index + length).join(' '));
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}
