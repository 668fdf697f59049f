import type { ProofPart } from '@slipway/core';
import type { AppProving } from '../types.ts';
import { newErrors, serverPart } from './part.ts';
import { freePort } from './port.ts';
import { runApp } from './run.ts';

export async function proveApp(proving: AppProving): Promise<ProofPart[]> {
  const after = await runApp(proving, proving.after, await freePort(), async () => null);
  const compares = proving.before && newErrors(after, []).length > 0 ? [proving.before] : [];
  const befores = await Promise.all(
    compares.map(async (tree) => runApp(proving, tree, await freePort(), async () => null)),
  );
  const { pages, flows } = proving.proof;
  if (pages.length + flows.length + proving.task.pages.length === 0) return [serverPart(after, befores)];
  const lines = [{ passed: false, text: 'The browser did not run.' }];
  return [serverPart(after, befores), { kind: 'browser', lines, shots: [], log: '' }];
}
