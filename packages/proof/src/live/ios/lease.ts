/** A simulator that exists for one piece of work. */
import { randomBytes } from 'node:crypto';
import { named, type ProofLine } from '@slipway/core';
import type { Catalog, Model } from './catalog.ts';
import { startKeeper } from './keeper.ts';
import { Simulator } from './simulator.ts';
import type { Tools } from './tools.ts';

const DAY_MS = 24 * 3_600_000;
/** simctl does not say when a simulator was created, so the name does. */
const OURS = /^slipway-[\w-]*-(\d{13})-[\da-f]{8}$/;

export interface Lease {
  catalog: Catalog;
  model: Model;
  label: string;
  /** Hears, whatever became of the work, whether the simulator is gone. */
  onEnd(line: ProofLine): void;
}

/** Gives `work` a new, booted simulator. */
export async function withSimulator(
  tools: Tools,
  { catalog, model, label, onEnd }: Lease,
  work: (simulator: Simulator) => Promise<void>,
): Promise<void> {
  await deleteAbandoned(tools, catalog);
  const name = `slipway-${label.replaceAll(/\W+/g, '-').slice(0, 60)}-${Date.now()}-${randomBytes(4).toString('hex')}`;
  const keeper = startKeeper(name, model, tools.setting);
  let udid: string | undefined;
  try {
    udid = await keeper.created();
    const simulator = new Simulator(udid, tools);
    await simulator.boot();
    await work(simulator);
  } finally {
    const passed = await keeper.dismiss();
    const left = `The simulator could not be deleted. Run ${named(`xcrun simctl delete ${udid}`)} on the Mac.`;
    if (udid) onEnd({ passed, text: passed ? 'The simulator was shut down and deleted.' : left });
  }
}

/** No job lasts a day, so an older simulator of ours is one that a power cut or the like left behind. */
async function deleteAbandoned(tools: Tools, catalog: Catalog): Promise<void> {
  for (const { udid, name } of Object.values(catalog.devices).flat()) {
    const created = OURS.exec(name)?.[1];
    if (!created || Date.now() - Number(created) < DAY_MS) continue;
    // This fails for one that is already shut down.
    await tools.attempt(['xcrun', 'simctl', 'shutdown', udid]);
    const { succeeded, log } = await tools.attempt(['xcrun', 'simctl', 'delete', udid]);
    tools.setting.print(`${succeeded ? 'Deleted' : 'Could not delete'} the abandoned simulator ${name}. ${log}`.trim());
  }
}
