/** Reads the formats of manifests and lockfiles. Every reader throws on text that it cannot make sense of. */
import { parse } from 'smol-toml';
import { parseAllDocuments } from 'yaml';
import { z } from 'zod';

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A part that is left out is empty; one of another shape is a fault. */
export function table(value: unknown): Table {
  if (isTable(value)) return value;
  if (value === undefined || value === null) return {};
  throw new TypeError('A table was expected.');
}

const tableList = z.array(z.custom<Table>(isTable)).default([]);
const optionalText = z.string().default('');

export function tables(value: unknown): Table[] {
  return tableList.parse(value);
}

export function text(value: unknown): string {
  return optionalText.parse(value);
}

export function json(source: string): Table {
  return table(JSON.parse(withoutBom(source)));
}

export function toml(source: string): Table {
  return parse(withoutBom(source));
}

export function yamlDocuments(source: string): Table[] {
  // Looking for repeated keys takes quadratic time. The tools refuse them, or take the last as this does.
  return parseAllDocuments(source, { merge: true, uniqueKeys: false, logLevel: 'error' }).map((document) => {
    if (document.errors[0]) throw document.errors[0];
    return table(document.toJS());
  });
}

/** Breaks wherever any of the tools would, so that no line hides inside another. */
export function lines(source: string): string[] {
  return source
    .split(/(?!\t)[\p{Cc}\u2028\u2029]/u)
    .map((line) => line.trim())
    .filter(Boolean);
}

function withoutBom(source: string): string {
  return source.replace(/^\ufeff/, '');
}
