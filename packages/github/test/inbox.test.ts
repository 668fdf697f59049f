import type { Delivery } from '@slipway/core';
import { expect, test } from 'vitest';
import { inTurn, openInbox } from '../src/index.ts';
import { bench } from './bench.ts';

async function desk() {
  const world = await bench();
  /** What each turn of work found in the inbox. */
  const turns: string[] = [];
  async function job(name: string, work: () => Promise<unknown> = async () => undefined) {
    const run = world.startRun();
    const control = await world.openJob(run);
    const inbox = await openInbox(control.git);
    const delivery: Delivery = (before) => ({ ...before, taken: [...before.taken, name] });
    const done = inTurn(control, inbox, delivery, async () => {
      turns.push(`${name}: ${inbox.current.taken.join('')}`);
      await work();
      return true;
    });
    return { run, inbox, done };
  }
  /** A job that has the lease, and goes on only at `resume`. */
  async function stalled(name: string) {
    const [started, resumed] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    const held = await job(name, () => Promise.resolve(started.resolve()).then(() => resumed.promise));
    await started.promise;
    return { ...held, resume: () => Promise.resolve(resumed.resolve()).then(() => held.done) };
  }
  return { job, stalled, turns };
}

test('a job leaves its delivery to the live holder of the lease, which looks again, even after a failure', async () => {
  const { job, stalled, turns } = await desk();
  await expect((await job('a', () => Promise.reject(new Error('It broke.')))).done).rejects.toThrow('It broke.');
  const holder = await stalled('b');
  await (await job('c')).done;
  await holder.resume();
  expect([turns, holder.inbox.current.lease]).toEqual([['a: a', 'b: ab', 'b: abc'], null]);
});

test("a dead or overdue holder's lease is taken over, and it cannot give the new one away", async () => {
  const { stalled, turns } = await desk();
  (await stalled('a')).run.finish('failure');
  const overdue = await stalled('b');
  await overdue.inbox.update((now) => ({ ...now, lease: { run: overdue.run.id, at: '2000-01-01T00:00:00.000Z' } }));
  const holder = await stalled('c');
  await overdue.resume();
  expect([turns, overdue.inbox.current.lease?.run]).toEqual([['a: a', 'b: ab', 'c: abc'], holder.run.id]);
});
