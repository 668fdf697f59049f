import { UserError } from '@slipway/core';
import { z } from 'zod';
import type { Contexts } from './expressions.ts';
import type { Field } from './field.ts';

export type Inputs = Readonly<Record<string, string | number | boolean>>;

const MAX_DISPATCH_CHARACTERS = 65_535;
const GivenInputs = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).nullish();

/** Names of inputs and secrets ignore letter case. */
export function findNamed(mapping: Field | undefined, name: string): Field | undefined {
  return mapping?.entries().find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** Refuses a `with` or `secrets` that does not fit what the action or workflow in `uses` declares. */
export function checkGiven(kind: 'input' | 'secret', uses: Field, given?: Field, declared?: Field): void {
  if (given && !given.isMapping) throw given.unsupported(`an expression in place of all ${kind}s`);
  for (const [name, field] of given?.entries() ?? []) {
    if (!findNamed(declared, name)) throw field.error(`${uses.text} has no ${kind} \`${name}\`. Remove or rename it.`);
  }
  for (const [name, definition] of declared?.entries() ?? []) {
    if (isRequired(definition) && !findNamed(given, name)) {
      throw uses.error(`${uses.text} requires the ${kind} \`${name}\`. Pass it.`);
    }
  }
}

/** The `inputs` context of a called workflow. */
export function callInputs(given: Field | undefined, declared: Field | undefined, caller: Contexts): Inputs {
  const inputs: Record<string, Inputs[string]> = {};
  for (const [name, definition] of declared?.entries() ?? []) {
    const field = findNamed(given, name) ?? definition.get('default');
    const type = definition.get('type')?.text;
    if (type === 'boolean') inputs[name] = field?.boolean(caller) ?? false;
    else if (type === 'number') inputs[name] = field?.number(caller) ?? 0;
    else inputs[name] = field?.string(caller) ?? '';
  }
  return inputs;
}

/** The `inputs` context of a dispatched run. Throws a `UserError` for what GitHub answers with 422. */
export function dispatchInputs(sent: unknown, declared: Field | undefined): Inputs {
  const parsed = GivenInputs.safeParse(sent);
  if (!parsed.success) throw new UserError('Inputs must be text, numbers, or true or false.');
  const given = new Map(Object.entries(parsed.data ?? {}));
  if (JSON.stringify([...given]).length > MAX_DISPATCH_CHARACTERS) throw new UserError('The inputs are too large.');
  const unexpected = [...given.keys()].filter((name) => !declared?.get(name));
  if (unexpected.length > 0) throw new UserError(`Unexpected inputs provided: ${JSON.stringify(unexpected)}`);

  const inputs: Record<string, Inputs[string]> = {};
  for (const [name, definition] of declared?.entries() ?? []) {
    const text = String(given.get(name) ?? definition.get('default')?.text ?? '');
    if (text === '' && isRequired(definition)) throw new UserError(`Required input '${name}' not provided`);
    if (text !== '' && !fitsType(text, definition)) throw new UserError(`Input '${name}' cannot be '${text}'`);
    // Numbers stay text in a dispatched run.
    inputs[name] = definition.get('type')?.text === 'boolean' ? text === 'true' : text;
  }
  return inputs;
}

function isRequired(definition: Field): boolean {
  return definition.flag('required') && !definition.get('default');
}

function fitsType(text: string, definition: Field): boolean {
  switch (definition.get('type')?.text) {
    case 'boolean':
      return text === 'true' || text === 'false';
    case 'number':
      return Number.isFinite(Number(text));
    case 'choice':
      return (definition.get('options')?.items() ?? []).some((option) => option.text === text);
    default:
      return true;
  }
}
