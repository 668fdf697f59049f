/** Virtual time. A timer wakes one job, which then runs until it waits again. */
import { world } from './world.ts';

export function after(delay, action, job = null) {
  const { timers } = world;
  const timer = { at: world.now + delay, action, job };
  let place = timers.length;
  while (place > 0 && timers[place - 1].at <= timer.at) place -= 1;
  timers.splice(place, 0, timer);
}

/** A job that is killed meanwhile never wakes. */
export function sleep(delay) {
  return new Promise((resolve) => after(delay, resolve, world.job));
}

export async function runUntil(end) {
  const { timers } = world;
  while (!world.violation && timers.length > 0 && timers.at(-1).at <= end) {
    const { at, action, job } = timers.pop();
    if (job?.ended) continue;
    world.now = at;
    world.job = job;
    action();
    // A tick comes only when every promise that can settle has.
    await new Promise(process.nextTick);
  }
  world.job = null;
  if (!world.violation && Number.isFinite(end)) world.now = end;
}
