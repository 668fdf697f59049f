import type { FilePatch } from '../review-diff.ts';

/** The rest of a longer line is generated or minified. The bound also keeps every pattern linear in the patch. */
const MAX_LINE = 500;

export interface DiffLine {
  sign: '+' | '-' | ' ';
  /** In the new file; for a removed line, that of the line after it. */
  line: number;
  text: string;
}

export function* diffLines({ text }: FilePatch): Generator<DiffLine> {
  let line: number | null = null;
  for (const [row] of (text ?? '').matchAll(/[^\n]+/g)) {
    const sign = row[0];
    if (sign === '@') line = Number(/\+(\d+)/.exec(row)?.[1]);
    else if (sign === 'd') line = null;
    else if (line !== null && (sign === '+' || sign === '-' || sign === ' ')) {
      yield { sign, line, text: row.slice(1, MAX_LINE + 1).trim() };
      if (sign !== '-') line += 1;
    }
  }
}
