import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import type { FunctionDefinition } from '@actions/expressions/funcs/info';
import { type Token, TokenType } from '@actions/expressions/lexer';
import { UserError } from '@slipway/core';

/** The contexts whose properties GitHub fixes, with those that rehearsal supplies. Another would silently be empty. */
const PROPERTIES = {
  github: [
    'actor',
    'api_url',
    'base_ref',
    'event',
    'event_name',
    'event_path',
    'graphql_url',
    'head_ref',
    'job',
    'ref',
    'ref_name',
    'ref_type',
    'repository',
    'repository_owner',
    'run_attempt',
    'run_id',
    'run_number',
    'server_url',
    'sha',
    'token',
    'triggering_actor',
    'workflow',
    'workflow_ref',
    'workflow_sha',
    'workspace',
  ],
  job: ['status'],
  runner: ['arch', 'debug', 'environment', 'name', 'os', 'temp', 'tool_cache'],
};
const CONTEXTS = ['github', 'inputs', 'vars', 'secrets', 'needs', 'jobs', 'steps', 'job', 'runner', 'env'] as const;
const STATUS_FUNCTIONS = ['success', 'failure', 'cancelled', 'always'] as const;

export type Contexts = Partial<Record<(typeof CONTEXTS)[number], object>>;

/** What the status functions answer. */
export interface Status {
  success: boolean;
  failure: boolean;
  cancelled: boolean;
}

/** Throws if the expression uses a function, context or property that rehearsal lacks. */
export function compile(expression: string): Expr {
  const { tokens } = new Lexer(expression).lex();
  checkProperties(tokens);
  const functions = STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 0 }));
  return new Parser(tokens, [...CONTEXTS], functions).parse();
}

function checkProperties(tokens: Token[]): void {
  for (const [context, properties] of Object.entries(PROPERTIES)) {
    for (const [at, token] of tokens.entries()) {
      if (token.lexeme.toLowerCase() !== context || tokens[at - 1]?.type === TokenType.DOT) continue;
      const property = tokens[at + 1]?.type === TokenType.DOT ? tokens[at + 2]?.lexeme : undefined;
      if (property !== undefined && !properties.includes(property.toLowerCase())) {
        throw new UserError(`No such property: '${context}.${property}'`);
      }
    }
  }
}

/** Returns a plain JSON value. */
export function evaluate(expression: string, contexts: Contexts, status?: Status): unknown {
  const named = Object.fromEntries(CONTEXTS.map((name) => [name, contexts[name] ?? {}]));
  const dictionary: data.Dictionary = JSON.parse(JSON.stringify(named), data.reviver);
  const result = new Evaluator(compile(expression), dictionary, status && statusFunctions(status)).evaluate();
  return JSON.parse(JSON.stringify(result, data.replacer));
}

function statusFunctions(status: Status): Map<string, FunctionDefinition> {
  const answers = { ...status, always: true };
  return new Map(
    STATUS_FUNCTIONS.map((name) => [
      name,
      { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(answers[name]) },
    ]),
  );
}
