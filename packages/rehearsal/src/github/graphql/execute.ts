/** Loading this file builds GitHub's schema, which is slow, so it is imported on first use. */
import { schema as published } from '@octokit/graphql-schema';
import {
  buildClientSchema,
  type DocumentNode,
  execute,
  GraphQLError,
  type IntrospectionQuery,
  parse,
  validate,
} from 'graphql';
import { z } from 'zod';
import type { Answer } from '../http.ts';
import type { Caller } from '../jobs.ts';
import { Refusal } from '../refusal.ts';
import type { SeenRequest } from '../types.ts';
import type { World } from '../world.ts';
import { costOf, MAX_NODES } from './cost.ts';
import { resolveField } from './fields.ts';
import { rootNode } from './root.ts';

const schema = buildClientSchema(published.json as IntrospectionQuery, { assumeValid: true });

const BODY = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

/** An error without a type is a fault of the query, or a gap in the stand-in. */
const ERROR_TYPES: Record<number, string> = { 403: 'FORBIDDEN', 404: 'NOT_FOUND', 422: 'UNPROCESSABLE' };

export async function callGraphql(world: World, caller: Caller, request: SeenRequest): Promise<Answer> {
  const body = BODY.safeParse(request.body);
  if (!body.success) throw new Refusal(400, z.prettifyError(body.error));
  const document = read(body.data.query);
  if (Array.isArray(document)) return { status: 200, body: { errors: document.map(errorShape) } };
  const { nodes, points } = costOf(document, body.data.variables ?? {});
  if (nodes > MAX_NODES) {
    const message = `This query requests up to ${nodes} possible nodes which exceeds the maximum limit of ${MAX_NODES}.`;
    return { status: 200, body: { errors: [{ message }] } };
  }
  const { data, errors } = await execute({
    schema,
    document,
    variableValues: body.data.variables,
    operationName: body.data.operationName,
    rootValue: rootNode(world, caller),
    fieldResolver: resolveField,
  });
  return { status: 200, body: { data, errors: errors?.map(errorShape) }, points };
}

function read(query: string): DocumentNode | GraphQLError[] {
  try {
    const document = parse(query);
    const errors = validate(schema, document);
    return errors.length > 0 ? [...errors] : document;
  } catch (error) {
    if (error instanceof GraphQLError) return [error];
    throw error;
  }
}

function errorShape(error: GraphQLError): object {
  const cause = error.originalError;
  return { ...error.toJSON(), type: cause instanceof Refusal ? ERROR_TYPES[cause.status] : undefined };
}
