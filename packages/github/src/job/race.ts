/** One builder's part in a race. */
import { isDeepStrictEqual } from 'node:util';
import {
  areasOf,
  type Config,
  type Entry,
  type Lane,
  type NamedArea,
  needsHost,
  runnerFor,
  sizeOf,
} from '@slipway/core';
import { patchesOf, type StageJob } from '@slipway/workspace';

/** The config with that lane's agent as the builder. */
export function inLane(config: Config, lane: Lane): Config {
  const { agents } = config;
  const { engine, model, timeout } = agents[lane];
  const builder = {
    engine: engine ?? agents.builder.engine,
    model: model ?? agents.builder.model,
    timeout: timeout ?? agents.builder.timeout,
  };
  return { ...config, agents: { ...agents, builder } };
}

export async function entryOf(
  { git, task, config, made }: StageJob,
  lane: Lane,
  areas: readonly NamedArea[],
): Promise<Entry['entry']> {
  const size = sizeOf(await patchesOf(git, { ...made.work, base: made.work.tests }), config);
  const fits = !needsHost(areas) && isDeepStrictEqual(runnerFor(areas), runnerFor(areasOf(config, task.areas)));
  return { lane, model: config.agents.builder.model, size, fits };
}
