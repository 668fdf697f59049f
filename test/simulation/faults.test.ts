import { expect, test } from 'vitest';
import { range, simulate } from './simulate.ts';

/** A simulation in which none of these happened would prove nothing about them. */
const MUST_HAPPEN = [
  'merges',
  'merges by the queue',
  'merges of held changes',
  'reverts',
  'rollbacks',
  'alarm posts',
  'reply posts',
  'limit reached: rounds',
  'limit reached: CI fixes',
  'limit reached: dead runs in a row',
  'at rest: merged',
  'at rest: staged',
  'at rest: paused',
  'at rest: needs-human',
];

test('no invariant breaks in 1,000 seeds', async () => {
  const { failures, counts } = await simulate({ seeds: range(1, 1000) });
  expect(failures, 'To see a trace: npm run simulate -- 1 <seed>').toEqual([]);
  expect(MUST_HAPPEN.filter((name) => !counts[name])).toEqual([]);
}, 600_000);

test('a seed plays the same, whatever was played before it', async () => {
  const { traces } = await simulate({ seeds: [1, 2, 3, 1], tracing: true });
  expect(traces[3]).toEqual(traces[0]);
  expect(traces[1]).not.toEqual(traces[0]);
});
