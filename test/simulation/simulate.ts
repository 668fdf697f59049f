import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

export const NIGHTS = [false, true].flatMap((staging) =>
  [null, 'dispatched'].map((ci) => ({ tasks: 50, staging, ci })),
);

/** See worker.ts for what an order may hold. */
export async function simulate(order) {
  const worker = new Worker(new URL('worker.ts', import.meta.url), {
    workerData: order,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const [report] = await once(worker, 'message');
  return report;
}
