import { ALARM_LIMITS, type Alarm, type Hint } from '@slipway/core';
import * as fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { Relay } from '../../src/listen/relay.ts';
import { DispatchError } from '../../src/listen/workflow.ts';
import { logged } from '../github.ts';

const MINUTE = 60_000;
const hint = (n: number): Hint => ({ channel: 'C'.repeat(30), thread: `${1_800_000_000 + n}.000100` });
const alarm = (n: number, text = ''): Alarm => ({
  source: 'sentry',
  key: `${n}`,
  name: 'Boom',
  firing: true,
  lasts: false,
  at: null,
  text,
});

beforeEach(() => {
  vi.useFakeTimers();
  logged();
  return () => vi.useRealTimers();
});

function start(answer: () => unknown = () => undefined) {
  const runs: { hints: Hint[]; alarms: Alarm[] }[] = [];
  const sizes: number[] = [];
  const relay = new Relay(async (input) => {
    sizes.push(Buffer.byteLength(JSON.stringify({ relay: input })));
    await answer();
    runs.push(JSON.parse(input));
  });
  const stop = new AbortController();
  return { relay, runs, sizes, stop, serving: relay.serve(stop.signal) };
}

test('a burst is one run, and what comes while GitHub is being asked gets the next', async () => {
  const { relay, runs } = start(() => runs.length === 0 && relay.wake('late', hint(3)));
  for (const n of [1, 2, 1]) {
    relay.wake('a message', hint(n));
    await vi.advanceTimersByTimeAsync(300);
  }
  await vi.advanceTimersByTimeAsync(60 * MINUTE);
  expect(runs.map(({ hints }) => hints)).toEqual([[hint(1), hint(2)], [hint(3)]]);
});

test('a failed dispatch is kept, and tried again ever more slowly', async () => {
  let isDown = true;
  const { relay, runs, sizes } = start(() => isDown && Promise.reject(new DispatchError('Down.', false)));
  const taken = vi.fn();
  relay.wake('a message', hint(1));
  void relay.pass([alarm(1)])?.then(taken);
  await vi.advanceTimersByTimeAsync(10 * MINUTE);
  expect([sizes.length, taken.mock.calls.length]).toEqual([10, 0]);

  isDown = false;
  await vi.advanceTimersByTimeAsync(6 * MINUTE);
  expect(runs).toEqual([{ hints: [hint(1)], alarms: [alarm(1)] }]);
  expect(taken).toHaveBeenCalledOnce();
});

test('it waits as long as GitHub asks', async () => {
  const { relay, sizes } = start(() => Promise.reject(new DispatchError('Limited.', false, 10 * MINUTE)));
  relay.wake('a message');
  await vi.advanceTimersByTimeAsync(15 * MINUTE);
  expect(sizes).toHaveLength(2);
});

test('a token that expires later does not end it', async () => {
  const { relay, runs, sizes } = start(() => sizes.length === 2 && Promise.reject(new DispatchError('Bad.', true)));
  for (const cause of ['one', 'two']) {
    relay.wake(cause);
    await vi.advanceTimersByTimeAsync(MINUTE);
  }
  expect([runs.length, sizes.length]).toEqual([2, 3]);
});

test('a flood starts 20 runs and then one every two minutes, and its last message is not lost', async () => {
  const { relay, runs } = start();
  for (let n = 0; n < 720; n += 1) {
    relay.wake('a stranger', hint(n));
    await vi.advanceTimersByTimeAsync(5000);
  }
  expect(runs).toHaveLength(20 + 29);
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  expect(runs.at(-1)?.hints.at(-1)).toEqual(hint(719));
});

test('a stop sends what is left without waiting, and tells if GitHub would not take it', async () => {
  const { relay, runs, stop, serving } = start(() => runs.length > 0 && Promise.reject(new DispatchError('', false)));
  relay.wake('a message', hint(1));
  stop.abort();
  await vi.advanceTimersByTimeAsync(0);
  await serving;
  expect([await relay.flush(), runs]).toEqual([true, [{ hints: [hint(1)], alarms: [] }]]);
  relay.wake('another');
  expect(await relay.flush()).toBe(false);
});

test('no more than 2,000 alarms are kept', () => {
  const { relay } = start();
  expect(relay.pass(Array.from({ length: 2000 }, (_, n) => alarm(n)))).not.toBeNull();
  expect(relay.pass([alarm(0)])).toBeNull();
});

test('every alarm goes once and in order, in inputs that fit', async () => {
  const text = fc
    .tuple(fc.constantFrom('a', '"', '\\', '\n', '語', '\u0001'), fc.constantFrom(0, 500, ALARM_LIMITS.text))
    .map(([character, length]) => character.repeat(length));
  await fc.assert(
    fc.asyncProperty(fc.array(text, { maxLength: 40, size: 'max' }), fc.nat(300), async (texts, threads) => {
      const { relay, runs, sizes } = start();
      const alarms = texts.map((text, n) => alarm(n, text));
      for (let n = 0; n < threads; n += 1) relay.wake('a message', hint(n));
      void relay.pass(alarms);
      await vi.advanceTimersByTimeAsync(120 * MINUTE);
      expect(runs.flatMap((run) => run.alarms)).toEqual(alarms);
      expect(runs.flatMap((run) => run.hints)).toHaveLength(Math.min(threads, 200));
      expect(Math.max(0, ...sizes)).toBeLessThanOrEqual(65_535);
    }),
    { seed: 1, numRuns: 30 },
  );
});
