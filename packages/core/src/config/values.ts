/** The kinds of value in the config, as lenient about spelling as they can be without guessing. */

import { z } from 'zod';
import { HOUR } from '../time.ts';

const MAX_LIST = 200;
const MAX_TEXT = 10_000;

export const text = z.string().trim().min(1).max(MAX_TEXT, `This is over ${MAX_TEXT} characters. Shorten it.`);

export function word<const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> {
  return z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), z.enum(words));
}

/** A list of one may be written as that one. */
export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const items = z.array(item).max(MAX_LIST, `This has over ${MAX_LIST} entries. Shorten it.`);
  return z.preprocess((value) => [value].flat(), items).default([]);
}

/** A key with nothing after it counts as left out. */
export function block<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>, unknown> {
  const withoutBlanks = (value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).filter(([key, entry]) => entry !== null || !Object.hasOwn(shape, key)))
      : value;
  return z.preprocess(withoutBlanks, z.strictObject(shape));
}

export function amount(max: number): z.ZodType<number> {
  const hint = `Write a whole number from 1 to ${max}.`;
  const unquoted = (value: unknown): unknown => (typeof value === 'string' ? Number(value) : value);
  return z.preprocess(unquoted, z.int(hint).min(1, hint).max(max, hint));
}

function quantity(units: readonly (readonly [RegExp, number])[], max: number, hint: string): z.ZodType<number, string> {
  const unitOf = (name: string): number => units.find(([pattern]) => pattern.test(name))?.[1] ?? Number.NaN;
  return z
    .string(hint)
    .max(50, hint)
    .transform((written) => written.toLowerCase().replaceAll(/\s/g, ''))
    .pipe(z.string().regex(/^(\d+(\.\d+)?[a-z]+)+$/, hint))
    .transform((written) =>
      [...written.matchAll(/([\d.]+)([a-z]+)/g)].reduce((sum, [, n, unit = '']) => sum + Number(n) * unitOf(unit), 0),
    )
    .pipe(z.number(hint).min(1, hint).max(max, hint))
    .transform(Math.round);
}

/** In milliseconds. */
export function duration(maxHours: number): z.ZodType<number, string> {
  const units = [
    [/^(s|secs?|seconds?)$/, 1000],
    [/^(m|mins?|minutes?)$/, 60_000],
    [/^(h|hrs?|hours?)$/, HOUR],
  ] as const;
  return quantity(units, maxHours * HOUR, `Write a time with its unit, such as 90s, 10m or 1h, up to ${maxHours}h.`);
}

// A hosted job ends after six hours, and must have time left to hand its work on.
export const timeout = duration(5);

/** In bytes. */
export function size(maxMegabytes: number): z.ZodType<number, string> {
  const units = [
    [/^(b|bytes?)$/, 1],
    [/^kb?$/, 1e3],
    [/^mb?$/, 1e6],
  ] as const;
  return quantity(
    units,
    maxMegabytes * 1e6,
    `Write a size with its unit, such as 500KB or 2MB, up to ${maxMegabytes}MB.`,
  );
}

export const glob = text
  .transform((written) => written.replace(/^\.?\/+/, ''))
  .refine(
    (pattern) => pattern !== '' && !pattern.startsWith('!') && !pattern.split('/').includes('..'),
    'Write a path or pattern inside the repository, such as test/**. It cannot begin with `!`.',
  )
  .refine(
    isSimple,
    'A pattern may have 300 characters and 6 wildcards, with 3 `**` at most and 3 `*` in one name. Split it into simpler ones.',
  );

/** Matching takes time that grows with a power of these counts. */
function isSimple(pattern: string): boolean {
  const stars = (part: string): number => part.match(/\*+/g)?.length ?? 0;
  const names = pattern.split('/');
  const deep = names.filter((name) => name.includes('**'));
  return pattern.length <= 300 && stars(pattern) <= 6 && deep.length <= 3 && names.every((name) => stars(name) <= 3);
}

export const host = text
  .toLowerCase()
  .regex(/^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)+(:\d{1,5})?$/, 'Write a host name alone, such as pypi.org or *.example.com.');
