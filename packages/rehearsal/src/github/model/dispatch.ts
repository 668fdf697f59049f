import { found, Refusal } from '../refusal.ts';
import type { World } from '../world.ts';
import { completeEvent } from './events.ts';

const MAX_INPUTS = 25;
const MAX_INPUT_CHARACTERS = 65_535;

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
