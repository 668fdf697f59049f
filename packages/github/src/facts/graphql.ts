/** What the answers to Slipway's queries have in common. */
import { type Comment, OUR_LOGIN } from '@slipway/core';
import { z } from 'zod';
import type { Control } from '../job/control.ts';
import { MORE } from './thread-query.ts';

export const time = z.string().transform((text) => new Date(text).toISOString());

/** Null for a deleted account. */
export const actor = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((who) => ({ login: who?.login ?? 'ghost', bot: who?.__typename !== 'User' }));

export function nodes<Node>(node: z.ZodType<Node>): z.ZodType<Node[]> {
  return z.object({ nodes: z.array(node) }).transform((list) => list.nodes);
}

export const commentSchema = z
  .object({
    fullDatabaseId: z.coerce.number(),
    body: z.string(),
    createdAt: time,
    lastEditedAt: time.nullable(),
    author: actor,
  })
  .transform(
    ({ fullDatabaseId, body, createdAt, lastEditedAt, author }): Comment => ({
      id: fullDatabaseId,
      author: author.login,
      bot: author.bot,
      ours: author.bot && author.login === OUR_LOGIN,
      body,
      at: lastEditedAt ?? createdAt,
      edited: lastEditedAt !== null,
    }),
  );

export interface Page<Node> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Node[];
}

export function pageOf<Node>(node: z.ZodType<Node>): z.ZodType<Page<Node>> {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
  return z.object({ pageInfo, nodes: z.array(node) });
}

/**
 * A list from its first page to its last. `path` leads from the repository to the list, which takes `$after`, and
 * `fields` are those of one entry.
 */
export async function allOf<Node>(
  { api, repo }: Control,
  list: { path: readonly string[]; fields: string; node: z.ZodType<Node> },
  first: Page<Node> = { pageInfo: { hasNextPage: true, endCursor: null }, nodes: [] },
): Promise<Node[]> {
  const selection = list.path.reduceRight(
    (inner, field) => `{ at: ${field} ${inner} }`,
    `{ ${MORE} nodes { ${list.fields} } }`,
  );
  const query = `query ($owner: String!, $repo: String!, $after: String) { at: repository(owner: $owner, name: $repo) ${selection} }`;
  const found = [...first.nodes];
  for (let { pageInfo } = first; pageInfo.hasNextPage; ) {
    const answer: unknown = await api.graphql(query, { ...repo, after: pageInfo.endCursor });
    const inside = ['repository', ...list.path].reduce(
      (outer) => z.object({ at: z.unknown() }).parse(outer).at,
      answer,
    );
    const page = pageOf(list.node).parse(inside);
    found.push(...page.nodes);
    pageInfo = page.pageInfo;
  }
  return found;
}
