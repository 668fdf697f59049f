/** Plays one order in a thread of its own, since loading changes globals and may plant a bug. */
import { parentPort, workerData } from 'node:worker_threads';
import { load } from './load.ts';
import { watchOnly } from './world/world.ts';

const { edits, seeds = [], theme, scripts = [], nights = [], idle = [], tracing, stopAt } = workerData;
const { playSeed, playScript, playNight, playIdleSweep } = await load(edits);
if (stopAt) watchOnly(stopAt);
const outcome = ({ counts, violation, trace }) => ({ counts, violation, trace });

const report = { counts: {}, failures: [], scripts: [], nights: [], idle: [], traces: [] };
for (const seed of seeds) {
  const { counts, violation, trace } = await playSeed(seed, tracing, theme);
  for (const [name, count] of Object.entries(counts)) report.counts[name] = (report.counts[name] ?? 0) + count;
  if (trace) report.traces.push(trace);
  if (violation) report.failures.push({ seed, ...violation });
  if (violation && violation.invariant === stopAt) break;
}
for (const name of scripts) report.scripts.push(outcome(await playScript(name, tracing)));
for (const night of nights) report.nights.push(outcome(await playNight(night)));
for (const sweep of idle) report.idle.push(outcome(await playIdleSweep(sweep)));
parentPort.postMessage(report);
