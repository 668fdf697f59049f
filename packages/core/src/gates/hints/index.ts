/** Things in a change that the reviewer should look at. Each has honest uses, so none blocks. */
import { named } from '../../text/lists.ts';
import type { FilePatch } from '../review-diff.ts';
import { diffLines } from './diff-lines.ts';
import { distinctiveLiterals } from './literals.ts';
import { ASSERTION, isInlineAssertion, type Mark, SILENCING, TAMPERING } from './marks.ts';

const MAX_HINTS = 50;
/** So that a flood of one kind cannot push out the others. */
const FIRST_OF_A_KIND = 5;
const NOT_CODE = /\.(md|mdx|rst|txt|lock|sum|svg|map)$|-lock\.(json|yaml)$/i;

export interface Hint {
  path: string;
  /** In the new file. Null for something that was removed. */
  line: number | null;
  what: string;
}

export interface HintInput {
  patches: readonly FilePatch[];
  isTest: (path: string) => boolean;
  ask: string;
}

export function hintsFor({ patches, isTest, ask }: HintInput): Hint[] {
  const code = patches.filter(({ path }) => !NOT_CODE.test(path));
  const tests = new Set(code.filter(({ path }) => isTest(path)));
  const marks = newMarks(code, tests);
  const kinds = [
    ...TAMPERING.map((mark) => marks.get(mark) ?? []),
    copiedLiterals(code, tests, ask),
    lostAssertions(code, tests),
    ...SILENCING.map((mark) => marks.get(mark) ?? []),
  ];
  const first = kinds.flatMap((hints) => hints.slice(0, FIRST_OF_A_KIND));
  const shown = new Set(
    [...first, ...kinds.flatMap((hints) => hints.slice(FIRST_OF_A_KIND, MAX_HINTS))].slice(0, MAX_HINTS),
  );
  return kinds.flat().filter((hint) => shown.has(hint));
}

function newMarks(patches: readonly FilePatch[], tests: ReadonlySet<FilePatch>): Map<Mark, Hint[]> {
  const found = new Map([...TAMPERING, ...SILENCING].map((mark): [Mark, Hint[]] => [mark, []]));
  const anyMark = new RegExp([...found.keys()].map(({ pattern }) => pattern.source).join('|'));
  const wasMoved = mover(patches, '-', (text) => anyMark.test(text));
  for (const patch of patches) {
    for (const { sign, line, text } of diffLines(patch)) {
      if (sign !== '+' || !anyMark.test(text) || wasMoved(text)) continue;
      for (const [{ what, pattern, inTests }, hints] of found) {
        const applies = hints.length < MAX_HINTS && (inTests || !tests.has(patch));
        if (applies && pattern.test(text)) hints.push({ path: patch.path, line, what });
      }
    }
  }
  return found;
}

function copiedLiterals(patches: readonly FilePatch[], tests: ReadonlySet<FilePatch>, ask: string): Hint[] {
  const sources = patches.filter((patch) => !tests.has(patch));
  const tested = new Set<string>();
  for (const patch of tests)
    for (const { sign, text } of diffLines(patch))
      if (sign === '+') for (const literal of distinctiveLiterals(text)) tested.add(literal);
  // What the source already had was not taken from the new tests.
  for (const patch of sources)
    for (const { sign, text } of diffLines(patch))
      if (sign !== '+') for (const literal of distinctiveLiterals(text)) tested.delete(literal);

  const given = `${ask}\n${ask.replaceAll(/(?<=\d)[,_](?=\d{3})/g, '')}`;
  const numbers = new Set(given.match(/\d+(?:\.\d+)?/g));
  const isGiven = (literal: string): boolean =>
    /^[\d.]+$/.test(literal) ? numbers.has(literal) : given.includes(literal);
  const hints: Hint[] = [];
  for (const patch of sources) {
    for (const { sign, line, text } of diffLines(patch)) {
      if (tested.size === 0 || hints.length === MAX_HINTS) return hints;
      if (sign !== '+') continue;
      const copied = distinctiveLiterals(text).filter((literal) => tested.delete(literal) && !isGiven(literal));
      const what = `The new tests have the same value: ${copied.slice(0, 3).map(named).join(', ')}.`;
      if (copied.length > 0) hints.push({ path: patch.path, line, what });
    }
  }
  return hints;
}

function lostAssertions(patches: readonly FilePatch[], tests: ReadonlySet<FilePatch>): Hint[] {
  const isAssertion = (text: string, patch: FilePatch): boolean =>
    tests.has(patch) ? ASSERTION.test(text) && !/^(import|from)\b/.test(text) : isInlineAssertion(patch.path, text);
  const wasMoved = mover(patches, '+', isAssertion);
  return patches.flatMap((patch) => {
    const lost = diffLines(patch)
      .filter(({ sign, text }) => sign === '-' && isAssertion(text, patch) && !wasMoved(text))
      .toArray();
    if (!lost[0]) return [];
    const what = `Assertions were removed or changed (${lost.length}), such as ${named(lost[0].text)}.`;
    return [{ path: patch.path, line: null, what }];
  });
}

/** Tells whether a line has a twin on that side of the patch. Each twin answers for one line only. */
function mover(
  patches: readonly FilePatch[],
  side: '+' | '-',
  counts: (text: string, patch: FilePatch) => boolean,
): (text: string) => boolean {
  const twins = new Map<string, number>();
  for (const patch of patches)
    for (const { sign, text } of diffLines(patch))
      if (sign === side && counts(text, patch)) twins.set(text, (twins.get(text) ?? 0) + 1);
  return (text) => {
    const left = twins.get(text) ?? 0;
    if (left > 0) twins.set(text, left - 1);
    return left > 0;
  };
}
