import { describe, expect, test } from 'vitest';
import { NIGHTS, simulate } from './simulate.ts';

const TASKS = 50;

test('fifty tasks at once all merge without a sweep, in 2n verifications and 14n jobs', async () => {
  const { nights } = await simulate({ nights: NIGHTS });
  for (const [index, { violation, counts }] of nights.entries()) {
    const { staging, ci } = NIGHTS[index];
    const night = `Staging: ${staging}. CI: ${ci}.`;
    expect(violation, night).toBeNull();
    expect(counts[staging ? 'at rest: staged' : 'at rest: merged'], night).toBe(TASKS);
    expect(counts.verifications, night).toBeLessThanOrEqual(2 * TASKS);
    expect(counts.jobs, night).toBeLessThanOrEqual(14 * TASKS);
  }
});

describe('an idle sweep', () => {
  async function requestsFor(waiting) {
    const { idle } = await simulate({ idle: [5, TASKS].map((tasks) => ({ tasks, waiting })) });
    for (const { violation, counts } of idle)
      expect([violation, counts.jobs, counts.writes]).toEqual([null, 1, undefined]);
    return idle.map(({ counts }) => counts.requests);
  }

  test('costs the same for 5 and for 50 tasks that wait for a command', async () => {
    expect(await requestsFor('a command')).toEqual([4, 4]);
  });

  test('takes one more request for any number of tasks that wait for their checks', async () => {
    expect(await requestsFor('checks')).toEqual([5, 5]);
  });
});
