/** The iOS proof: the default branch and then the change, built, tested and launched on a simulator of their own. */
import { MAX_LOG, type ProofPart, type Shot, startOf } from '@slipway/core';
import { finishingFirst } from '../interruption.ts';
import type { IosProving, Tree } from '../types.ts';
import { chooseModel, findXcode, readCatalog } from './catalog.ts';
import { compare, failed } from './compare.ts';
import type { Finding } from './judge.ts';
import { withSimulator } from './lease.ts';
import { type Observation, observe, type Plan } from './observe.ts';
import { failureOf, Tools } from './tools.ts';

export { checkSimulator } from './self-check.ts';

export function proveIos(proving: IosProving): Promise<ProofPart> {
  const { before, after, ios, label, scratch, print } = proving;
  const links = [...new Set([...ios.screens, ...proving.screens])];
  const findings: Finding[] = [];
  const shots: Shot[] = [];

  async function prove(signal: AbortSignal): Promise<void> {
    // Each side has the whole time, so that a hang on the default branch cannot fail the change that mends it.
    const toolsFor = (tree: Tree): Tools => new Tools({ tree, timeout: ios.timeout, signal, print });
    const tools = toolsFor(after);
    const xcode = await findXcode(tools);
    const catalog = await readCatalog(tools);
    const model = chooseModel(catalog, ios.device);
    const onEnd = ({ passed, text }: Finding): void => {
      // A simulator that stays behind is no fault of the change's.
      if (!passed) findings.push({ passed: true, text });
      print(text);
    };

    await withSimulator(tools, { catalog, model, label, onEnd }, async ({ udid }) => {
      const text = `${xcode} ran this on a new ${model.device.name} simulator with ${model.runtime.name}.`;
      findings.push({ passed: true, text });
      const look = (side: Plan['side'], tree: Tree): Promise<Observation> => {
        print(`Building, testing and launching ${side === 'before' ? 'the default branch' : 'the change'}.`);
        return observe(toolsFor(tree), { side, ios, links, udid, scratch });
      };
      const comparison = await compare(
        before && (await look('before', before)),
        await look('after', after),
        proving.retired,
      );
      findings.push(...comparison.findings);
      shots.push(...comparison.shots);
    });
  }

  return finishingFirst(async (signal) => {
    await prove(signal).catch((error: unknown) => findings.push(failed(failureOf(error))));
    const logs = new Set(findings.flatMap(({ log }) => log || []));
    // Once the time has run out, every screen that is left says so.
    const lines = [...new Map(findings.map(({ passed, text }) => [text, { passed, text }])).values()];
    return { kind: 'ios', lines, shots, log: startOf([...logs].join('\n\n'), MAX_LOG) };
  });
}
