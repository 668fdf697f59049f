import type { GraphQLResolveInfo } from 'graphql';
import { Refusal, unimplemented } from '../refusal.ts';

const MAX_PAGE = 100;

/** A GraphQL object: for each field its value, or a `Field` that works it out when asked. */
export type Node = Record<string, unknown>;

export interface Window {
  first?: number | null;
  last?: number | null;
  after?: string | null;
}

export const WINDOW = ['first', 'last', 'after'] as const;

/** By the time that `resolve` runs, graphql-js has checked the arguments against GitHub's schema. */
export class Field<Args> {
  readonly takes: readonly string[];
  readonly resolve: (args: Args) => unknown;

  constructor(takes: readonly (keyof Args & string)[], resolve: (args: Args) => unknown) {
    this.takes = takes;
    this.resolve = resolve;
  }
}

/** Left alone, graphql-js would answer null for a field that is missing, and ignore an argument. */
export function resolveField(node: Node, args: unknown, _context: unknown, info: GraphQLResolveInfo): unknown {
  const name = `${info.parentType.name}.${info.fieldName}`;
  if (!Object.hasOwn(node, info.fieldName)) throw unimplemented(name);
  const value = node[info.fieldName];
  const takes = value instanceof Field ? value.takes : [];
  const unknown = info.fieldNodes[0]?.arguments?.find((argument) => !takes.includes(argument.name.value));
  if (unknown) throw unimplemented(`${unknown.name.value} in ${name}`);
  return value instanceof Field ? value.resolve(args) : value;
}

/** For a field that costs a git command, or may be refused. */
export function lazy(resolve: () => unknown): Field<object> {
  return new Field([], resolve);
}

export function listOf<T>(all: readonly T[], toNode: (item: T) => Node): Field<Window> {
  return new Field(WINDOW, (window) => connection(all, window, toNode));
}

export function connection<T>(all: readonly T[], { first, last, after }: Window, toNode: (item: T) => Node): Node {
  const size = first ?? last ?? -1;
  if (size < 0 || size > MAX_PAGE) {
    throw new Refusal(400, `A connection needs a \`first\` or \`last\` value of at most ${MAX_PAGE}.`);
  }
  const from = after ? Number(Buffer.from(after, 'base64').toString()) : 0;
  if (!Number.isInteger(from) || from < 0) throw new Refusal(400, `\`${after}\` is not a valid cursor.`);
  const start = size === first ? from : Math.max(from, all.length - size);
  const items = all.slice(start, start + size);
  const end = start + items.length;
  return {
    totalCount: all.length,
    nodes: items.map(toNode),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < all.length,
      endCursor: items.length > 0 ? Buffer.from(String(end)).toString('base64') : null,
    },
  };
}
