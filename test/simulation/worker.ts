/** Plays one order in a thread of its own, since loading changes globals and may plant a bug. */
import { parentPort, workerData } from 'node:worker_threads';
import { load } from './load.ts';
import { watchOnly } from './world/world.ts';

const { edits, seeds = [], nights = [], idle = [], tracing, stopAt } = workerData;
const { playSeed, playNight, playIdleSweep } = await load(edits);
if (stopAt) watchOnly(stopAt);
const outcome = ({ counts, violation, trace, now }) => ({ counts, violation, trace, now });

const report = { counts: {}, failures: [], nights: [], idle: [], traces: [] };
for (const seed of seeds) {
  const { counts, violation, trace } = await playSeed(seed, tracing);
  for (const [name, count] of Object.entries(counts)) report.counts[name] = (report.counts[name] ?? 0) + count;
  if (trace) report.traces.push(trace);
  if (violation) report.failures.push({ seed, ...violation });
  if (violation && violation.invariant === stopAt) break;
}
for (const night of nights) report.nights.push(outcome(await playNight(night)));
for (const sweep of idle) report.idle.push(outcome(await playIdleSweep(sweep)));
parentPort.postMessage(report);
