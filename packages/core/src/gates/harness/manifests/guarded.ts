/** A manifest is judged by what is left of it once everything known to be harmless is taken out. */
import { isDeepStrictEqual } from 'node:util';
import { named } from '../../../text/lists.ts';
import { isTable, lines, type Table } from '../formats.ts';

export interface Part {
  /** Reads as the subject of "changed". */
  label: string;
  value: unknown;
}

/** Dotted keys, where `*` is any key and `a|b` either, with what to keep of their value. Other keys are kept whole. */
export type KeyRules = Record<string, (value: unknown) => Part[]>;

export function harmless(): Part[] {
  return [];
}

export function dependency(name: string, value: unknown): Part {
  return { label: `its dependency ${named(name)}`, value };
}

export function guardedKeys(data: Table, rules: KeyRules): Part[] {
  const all = Object.entries(rules).map(([pattern, keep]) => ({ steps: pattern.split('.'), keep }));
  const walk = (parent: Table, path: string[], open: typeof all): Part[] =>
    Object.entries(parent).flatMap(([key, value]) => {
      const here = [...path, key];
      const fitting = open.filter(({ steps }) =>
        steps[path.length]?.split('|').some((step) => [key, '*'].includes(step)),
      );
      const rule = fitting.find(({ steps }) => steps.length === here.length);
      if (rule) return rule.keep(value);
      if (fitting.length > 0 && isTable(value)) return walk(value, here, fitting);
      return [{ label: `its ${named(here.join('.'))}`, value }];
    });
  return walk(data, [], all);
}

/** For manifests that are programs. The order of their lines counts, so each part carries its place. */
export function guardedLines(source: string, isHarmless: (line: string) => boolean): Part[] {
  return lines(source)
    .filter((line) => !isHarmless(line))
    .map((line, place) => ({ label: `its line ${named(line)}`, value: place }));
}

export function firstDifference(before: readonly Part[], after: readonly Part[]): string | null {
  const was = Map.groupBy(before, ({ label }) => label);
  const is = Map.groupBy(after, ({ label }) => label);
  const labels = [...is.keys(), ...was.keys()];
  const label =
    labels.find((one) => was.has(one) !== is.has(one)) ??
    labels.find((one) => !isDeepStrictEqual(was.get(one), is.get(one)));
  return label === undefined ? null : `${label} changed`;
}
