import { type Bill, NO_BILL } from '@slipway/core';
import { expect, test, vi } from 'vitest';
import { BUSY, closeErrand, receiveAdvice, sendErrand } from '../../src/advice/index.ts';
import { ONE, office, seal } from './bench.ts';

const ADVICE = { replies: [{ key: 'a', text: 'Where?', draft: null }], proposals: null, failure: null };
const report = (run: { id: number }, dollars: number, bill: Partial<Bill> = {}) =>
  seal.close({ run: run.id, attempt: 1, advice: ADVICE, bill: { ...NO_BILL, spend: { dollars, tokens: 1 }, ...bill } });

test('a task that waits for the share is woken, even if the job that gave it back died, and the bill counts once', async () => {
  const hub = await office({ budget: { run: '$10', day: '$15' } });
  const { run, desk } = await hub.send();
  hub.ask();
  await hub.claim();
  expect(hub.task()).toMatchObject({ state: 'paused', wait: { lack: 'share' } });

  const deliver = await hub.openDesk(run, false);
  hub.intercept('actions/create-workflow-dispatch', () => ({ status: 403 }), { times: 1 });
  await expect(closeErrand(deliver, seal, report(run, 2))).rejects.toMatchObject({ status: 403 });
  expect(await closeErrand(deliver, seal, report(run, 2))).toEqual(ADVICE);

  expect(hub.dispatched).toEqual(['ship']);
  expect((await hub.book(desk))?.spent.dollars).toBe(2);
  await hub.ship(false);
  expect(hub.task().state).toBe('working');
});

test('only one errand is out, a dead one costs one agent run, and its late report does not close the next', async () => {
  const hub = await office();
  const first = await hub.send();
  expect(first).toMatchObject({ whyNot: null, receipt: expect.stringContaining(':') });
  expect(await sendErrand(first.desk, seal, ONE)).toBe(BUSY);
  expect(await hub.send()).toMatchObject({ whyNot: BUSY, receipt: '' });

  first.run.finish('failure');
  const { run, desk, whyNot } = await hub.send();
  await closeErrand(desk, seal, report(first.run, 1));
  expect([whyNot, await hub.book(desk)]).toMatchObject([null, { spent: { dollars: 10 }, errand: { run: run.id } }]);

  // Its job has not come, although its run is alive.
  const later = await hub.openDesk();
  expect([await closeErrand(later, seal, null), await closeErrand(later, seal, null)]).toEqual([null, null]);
  expect((await hub.book(desk))?.spent.dollars).toBe(20);
  expect(hub.dispatched).toEqual([]);
});

test('a share whose report lies in the inbox is closed by that, and the quota that it met is respected', async () => {
  const hub = await office();
  const { run, desk } = await hub.send();
  const sealed = report(run, 3, { quotas: [{ provider: 'anthropic', seconds: 600 }] });
  await desk.inbox.update((inbox) => ({ ...inbox, advice: [{ run: run.id, sealed }] }));

  expect(await hub.send()).toMatchObject({ whyNot: expect.stringContaining('quota'), receipt: '' });
  const book = await hub.book(desk);
  expect([book?.errand, book?.spent.dollars, book?.outages[0]?.provider]).toEqual([undefined, 3, 'anthropic']);
});

test('a claim that comes between the read and the write keeps its share, and the errand goes by what is left', async () => {
  const hub = await office({ budget: { run: '$10', day: '$15' } });
  hub.ask();
  const claim = await hub.queueClaim();
  const desk = await hub.openDesk();
  hub.intercept('git/push', async () => void (await claim()), { times: 1 });

  expect(await sendErrand(desk, seal, ONE)).toContain('set aside for other work');
  const book = await hub.book(desk);
  expect([book?.errand, book?.shares.length]).toEqual([undefined, 1]);
});

test('an errand that cannot be handed on gives its share back, and costs nothing', async () => {
  const hub = await office();
  const desk = await hub.openDesk();
  vi.stubEnv('ACTIONS_RUNTIME_TOKEN', '');

  await expect(sendErrand(desk, seal, ONE)).rejects.toThrow('ACTIONS_RUNTIME_TOKEN');
  const book = await hub.book(desk);
  expect([book?.errand, book?.spent.dollars]).toEqual([undefined, 0]);

  const needs = (errand: string, result: string, handoff = '') => ({
    receive: { result: 'success', outputs: { errand } },
    advise: { result, outputs: { handoff } },
  });
  expect(await receiveAdvice(desk.control, needs('', 'skipped'))).toBeUndefined();
  expect(await receiveAdvice(desk.control, needs('1:a', 'cancelled'))).toBeNull();
  expect(await receiveAdvice(desk.control, needs('1:a', 'skipped', 'an expression'))).toBeNull();
});
