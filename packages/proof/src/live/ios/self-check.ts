/** Tries all that the iOS proof needs of a Mac, with no project. */
import { join } from 'node:path';
import { named, type ProofLine } from '@slipway/core';
import { finishingFirst } from '../interruption.ts';
import type { Tree } from '../types.ts';
import { chooseModel, findXcode, readCatalog } from './catalog.ts';
import { withSimulator } from './lease.ts';
import { failureOf, Tools } from './tools.ts';

/** The first boot of a runtime is slow. */
const TIMEOUT_MS = 15 * 60_000;

export interface SimulatorCheck {
  /** The screenshot is left in its folder. */
  tree: Tree;
  print(line: string): void;
  /** Hears of each step as it ends. No step is tried after one that failed. */
  report(line: ProofLine, log?: string): void;
}

export function checkSimulator({ tree, print, report }: SimulatorCheck): Promise<void> {
  const pass = (text: string): void => report({ passed: true, text });
  return finishingFirst(async (signal) => {
    const tools = new Tools({ tree, timeout: TIMEOUT_MS, signal, print });
    try {
      pass(`${await findXcode(tools)} is installed.`);
      const catalog = await readCatalog(tools);
      const model = chooseModel(catalog);
      pass(`${model.runtime.name} is installed, and runs on the ${model.device.name}.`);
      await withSimulator(tools, { catalog, model, label: 'check', onEnd: report }, async (simulator) => {
        pass('A new simulator booted.');
        const picture = join(tree.dir, 'simulator.png');
        await simulator.screenshot(picture);
        pass(`It took a screenshot: ${named(picture)}.`);
      });
    } catch (error) {
      const { why, log } = failureOf(error);
      report({ passed: false, text: why }, log);
    }
  });
}
