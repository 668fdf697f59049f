import { type ZodType, z } from 'zod';
import type { Tokens } from '../prices.ts';

/** What a reply, or one event of it, says has been used so far. */
export interface Report {
  model: string | undefined;
  tokens: Tokens;
  /** No later event will add to it. */
  final: boolean;
}

export interface Body {
  model?: unknown;
  stream?: boolean | null | undefined;
  [field: string]: unknown;
}

/** All that is particular to one wire format. */
export interface Format {
  title: string;
  route: RegExp;
  /** The request headers that go on to the provider. */
  headers: RegExp;
  /**
   * Gives the body that goes on. It keeps only the fields that it names, since any other may buy what the meter does
   * not see: a faster tier, more replies, another model, a search.
   */
  body: ZodType<Body>;
  /** A tool that the engine runs. The provider's own can search, fetch or run code on its side of the walls. */
  tool: ZodType;
  report: ZodType<Report>;
}

export const count = z.number().nonnegative().catch(0);

export function passed(...fields: string[]): Record<string, ZodType> {
  return Object.fromEntries(fields.map((field) => [field, z.unknown().optional()]));
}

/** For a field whose loss would change what the request means. */
export const refused = z.null().optional();
