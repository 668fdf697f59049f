import { ensureStatusFunction } from '@actions/workflow-parser/model/converter/if-condition';
import type { TemplateToken } from '@actions/workflow-parser/templates/tokens/index';
import { isBasicExpression, isMapping, isSequence } from '@actions/workflow-parser/templates/tokens/type-guards';
import { FileError, messageOf } from '@slipway/core';
import type { Values } from '../types.ts';
import { type Contexts, compile, evaluate, type Status } from './expressions.ts';

/** A value in a workflow or action file. It knows its place, so that every complaint names a file and a line. */
export class Field {
  readonly file: string;
  readonly line: number;
  readonly token: TemplateToken;

  constructor(file: string, token: TemplateToken, line = token.line ?? 1) {
    this.file = file;
    this.token = token;
    this.line = line;
  }

  /** A scalar as it is written. */
  get text(): string {
    return this.token.toString();
  }

  get isMapping(): boolean {
    return isMapping(this.token);
  }

  entries(): [string, Field][] {
    if (!isMapping(this.token)) return [];
    return [...this.token].map(({ key, value }) => {
      const field = new Field(this.file, value, key.line);
      if (key.isExpression) throw field.unsupported('an expression as a key');
      return [key.toString(), field];
    });
  }

  get(key: string): Field | undefined {
    return this.entries().find(([name]) => name === key)?.[1];
  }

  /** For a key that GitHub's schema requires. */
  require(key: string): Field {
    const field = this.get(key);
    if (!field) throw this.error(`\`${key}\` is missing. Add it.`);
    return field;
  }

  /** Whether the key is there and says `true`. */
  flag(key: string): boolean {
    return this.get(key)?.text === 'true';
  }

  /** A list's items. A lone value counts as a list of one. */
  items(): Field[] {
    return isSequence(this.token) ? [...this.token].map((item) => new Field(this.file, item)) : [this];
  }

  error(problem: string): FileError {
    return new FileError(this.file, this.line, problem);
  }

  unsupported(what: string): FileError {
    return this.error(`Rehearsal does not implement ${what}. Take it out, or run this on GitHub.`);
  }

  allowOnly(keys: readonly string[]): void {
    for (const [key, field] of this.entries()) {
      if (!keys.includes(key)) throw field.unsupported(`\`${key}\` here`);
    }
  }

  /** Refuses any expression at or below this place that could not be evaluated. */
  checkExpressions(): void {
    if (isBasicExpression(this.token)) this.#check(this.token.expression);
    if (isSequence(this.token)) for (const item of this.items()) item.checkExpressions();
    for (const [, field] of this.entries()) field.checkExpressions();
  }

  /** An `if` is an expression even without `${{ }}`. */
  checkCondition(): void {
    this.#check(this.#condition());
  }

  value(contexts: Contexts): unknown {
    if (isBasicExpression(this.token)) return this.#evaluate(this.token.expression, contexts);
    if (isSequence(this.token)) return this.items().map((item) => item.value(contexts));
    if (this.isMapping) return Object.fromEntries(this.entries().map(([key, field]) => [key, field.value(contexts)]));
    return this.token.toJSON();
  }

  string(contexts: Contexts): string {
    return this.#toText(this.value(contexts));
  }

  /** A mapping such as `env`, which may also be one expression. */
  strings(contexts: Contexts): Values {
    const value = this.value(contexts);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw this.error('This must be a mapping of names to values.');
    }
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.#toText(item)]));
  }

  boolean(contexts: Contexts): boolean {
    const value = this.value(contexts);
    if (typeof value !== 'boolean') throw this.error(`This must be true or false, but is ${JSON.stringify(value)}.`);
    return value;
  }

  number(contexts: Contexts): number {
    const value = this.value(contexts);
    if (typeof value !== 'number') throw this.error(`This must be a number, but is ${JSON.stringify(value)}.`);
    return value;
  }

  holds(contexts: Contexts, status: Status): boolean {
    return Boolean(this.#evaluate(this.#condition(), contexts, status));
  }

  #condition(): string {
    const written = isBasicExpression(this.token) ? this.token.expression : this.text.trim();
    return ensureStatusFunction(written || 'success()', this.token.definitionInfo);
  }

  #check(expression: string): void {
    try {
      compile(expression);
    } catch (error) {
      throw this.unsupported(`this expression (${messageOf(error)})`);
    }
  }

  #evaluate(expression: string, contexts: Contexts, status?: Status): unknown {
    try {
      return evaluate(expression, contexts, status);
    } catch (error) {
      throw this.error(`This expression failed: ${messageOf(error)}`);
    }
  }

  #toText(value: unknown): string {
    if (value === null) return '';
    if (typeof value === 'object')
      throw this.error('This must be text, but is a list or a mapping. Wrap it in toJSON().');
    return String(value);
  }
}
