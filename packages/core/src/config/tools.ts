import { validRange } from 'semver';
import { z } from 'zod';
import { block } from './values.ts';

const MAX_RANGE = 100;
const HINT = "Write a version or a range, such as 24, '3.12' or '>=22.13'.";

const range = z
  .union([z.number(), z.string()], HINT)
  // YAML reads 3.10 as the number 3.1.
  .refine((written) => typeof written === 'string' || !/\.\d$/.test(`${written}`), 'Put this version in quotes.')
  .transform((written) => `${written}`.trim().toLowerCase())
  .refine((written) => /\d/.test(written) && written.length <= MAX_RANGE && validRange(written) !== null, HINT)
  .optional();

export const toolsSchema = block({ node: range, python: range, go: range, ruby: range, java: range }).prefault({});
export type Tools = z.infer<typeof toolsSchema>;
export type Tool = keyof Tools;
