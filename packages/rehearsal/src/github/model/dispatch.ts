import { found, invalid, Refusal } from '../refusal.ts';
import type { World } from '../world.ts';
import { completeEvent, deliver } from './events.ts';

const MAX_INPUTS = 25;
const MAX_INPUT_CHARACTERS = 65_535;
const MAX_TYPE_CHARACTERS = 100;
const MAX_PAYLOAD_KEYS = 10;
const MAX_PAYLOAD_BYTES = 65_535;

export interface Dispatch {
  file: string;
  ref: string;
  inputs: Record<string, unknown>;
  by: string;
}

/** Returns the run's id. Unlike other events, a dispatch starts its workflow whoever sends it. */
export async function dispatch(world: World, { file, ref: given, inputs, by }: Dispatch): Promise<number> {
  const branch = given.replace(/^refs\/heads\//, '');
  const sha = world.git.tip(branch);
  if (!sha) throw new Refusal(422, `No ref found for: ${given}`);
  if (Object.keys(inputs).length > MAX_INPUTS) throw new Refusal(422, `No more than ${MAX_INPUTS} inputs are allowed.`);
  if (JSON.stringify(inputs).length > MAX_INPUT_CHARACTERS) throw new Refusal(422, 'inputs are too large.');

  const ref = `refs/heads/${branch}`;
  const payload = { ref, inputs, workflow: `.github/workflows/${file}` };
  const event = completeEvent(world, { name: 'workflow_dispatch', actor: by, ref, sha, payload });
  const result = await found(world.actions, 'No workflow driver is connected.').dispatch(file, event);
  if ('status' in result) throw new Refusal(result.status, result.message);
  return result.runId;
}

/** This too starts workflows whoever sends it, but only those of the default branch. */
export function dispatchEvent(world: World, type: string, payload: object | undefined, by: string): void {
  if (type === '' || type.length > MAX_TYPE_CHARACTERS)
    throw invalid('event_type', `event_type takes 1 to ${MAX_TYPE_CHARACTERS} characters.`);
  if (Object.keys(payload ?? {}).length > MAX_PAYLOAD_KEYS)
    throw invalid('client_payload', `No more than ${MAX_PAYLOAD_KEYS} properties are allowed.`);
  if (!fitsDispatch(payload ?? {})) throw new Refusal(422, 'client_payload is too large.');

  const body = { action: type, branch: world.git.defaultBranch, client_payload: payload ?? null };
  deliver(world, completeEvent(world, { name: 'repository_dispatch', actor: by, payload: body }));
}

export function fitsDispatch(payload: object): boolean {
  return Buffer.byteLength(JSON.stringify(payload)) <= MAX_PAYLOAD_BYTES;
}
