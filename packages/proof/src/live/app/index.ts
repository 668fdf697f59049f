import { messageOf, type ProofPart } from '@slipway/core';
import { browserPart, flowsWantExcuse, planTour, type Tour, type Toured, takeTour } from '../browser/index.ts';
import { finishingFirst } from '../interruption.ts';
import type { AppProving, Tree } from '../types.ts';
import { newErrors, serverPart } from './part.ts';
import { freePort } from './port.ts';
import { type AppRun, runApp } from './run.ts';

/** Each boot is watched for at least this long once it is ready, since a timer or a first job may still crash it. */
const WATCH_MS = 5000;

type Run = AppRun<Toured | null>;

/**
 * The default branch is there to be compared with. Its screenshots are taken before the change's app has run. All
 * else that it does can only excuse a fault, so it is done only once the change has shown one.
 */
export async function proveApp(proving: AppProving, watchMs = WATCH_MS): Promise<ProofPart[]> {
  const { before, print } = proving;
  const plan = await planTour(proving).catch((error: unknown) => ({
    problem: `The browser did not run, because the flows could not be read: ${messageOf(error)}`,
  }));
  const tour = plan && 'browser' in plan ? plan : null;
  let port: number | undefined;
  const run = async (tree: Tree, stops: Tour | null): Promise<Run> => {
    print(`Starting the app ${tree === before ? 'of the default branch' : 'with the change'}.`);
    port = await freePort(port);
    const boot = { tree, port, watchMs };
    return await finishingFirst((interruption) =>
      runApp(
        proving,
        { ...boot, interruption },
        async (origin) => stops && (await takeTour(stops, origin, interruption)),
      ),
    );
  };

  const befores = before && tour?.pages.length ? [await run(before, { ...tour, files: [] })] : [];
  const after = await run(proving.after, tour);
  const hasDoneAll = befores.length > 0 && tour?.files.length === 0;
  if (before && !hasDoneAll && wantsExcuse(after, befores))
    befores.push(await run(before, tour && { ...tour, pages: [] }));

  return [serverPart(after, befores), ...(plan ? [browserPart(plan, after.seen, toursOf(befores))] : [])];
}

function wantsExcuse(after: Run, befores: readonly Run[]): boolean {
  return newErrors(after, befores).length > 0 || (after.seen !== null && flowsWantExcuse(after.seen, toursOf(befores)));
}

function toursOf(runs: readonly Run[]): Toured[] {
  return runs.flatMap(({ seen }) => seen ?? []);
}
