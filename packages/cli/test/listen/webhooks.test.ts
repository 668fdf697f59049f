import type { AddressInfo } from 'node:net';
import type { Alarm, AlarmSource } from '@slipway/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { receiverFor } from '../../src/listen/webhooks/alarms.ts';
import type { Door } from '../../src/listen/webhooks/door.ts';
import { openPort } from '../../src/listen/webhooks/port.ts';
import { alertmanagerDoor, grafanaDoor, sentryDoor } from '../../src/listen/webhooks/secrets.ts';
import { logged } from '../github.ts';
import { ALERTMANAGER, asAlertmanager, asGrafana, asSentry, GRAFANA, SECRET, sentryBody } from './senders.ts';

const basic = (login: string) => `Basic ${Buffer.from(login).toString('base64')}`;
const KNOCK = { headers: { authorization: `Bearer ${SECRET}` }, bytes: Buffer.from(ALERTMANAGER) };

async function start() {
  const log = logged();
  const passed: Alarm[] = [];
  const doors = new Map<AlarmSource, Door>([
    ['sentry', sentryDoor(SECRET)],
    ['grafana', grafanaDoor(SECRET)],
    ['alertmanager', alertmanagerDoor(SECRET)],
  ]);
  const server = await openPort({ host: '127.0.0.1', port: 0, doors }, { pass: async (all) => passed.push(...all) });
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/alarms`;
  const post = async (source: string, request: RequestInit) =>
    (await fetch(`${url}/${source}`, { method: 'POST', ...request })).status;
  return { post, passed, log };
}

function stopClock() {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
}

test.each([
  ['sentry', asSentry(sentryBody())],
  ['grafana', { ...asGrafana(GRAFANA), method: 'PUT' }],
  ['alertmanager', asAlertmanager(ALERTMANAGER)],
  ['alertmanager', asAlertmanager(ALERTMANAGER, basic(`anybody:${SECRET}`))],
])("%s's own webhook is cleaned and passed on", async (source, request) => {
  const { post, passed } = await start();
  expect(await post(`${source}/?x=1`, request)).toBe(200);
  expect(passed).toMatchObject([{ source, firing: true }]);
  expect(JSON.stringify(passed)).toContain('[email]');
  expect(JSON.stringify(passed)).not.toContain('example.com');
});

test.each<[string, string, RequestInit, number]>([
  ['no signature', 'sentry', { body: sentryBody() }, 401],
  ['another secret', 'sentry', asSentry(sentryBody(), 'another'), 401],
  ['a changed body', 'sentry', { ...asSentry(sentryBody(1)), body: sentryBody(2) }, 401],
  ['no time', 'grafana', { body: GRAFANA }, 401],
  ['another secret', 'grafana', asGrafana(GRAFANA, { secret: 'another' }), 401],
  ['an old time', 'grafana', asGrafana(GRAFANA, { minutesAgo: 6 }), 401],
  ['a time to come', 'grafana', asGrafana(GRAFANA, { minutesAgo: -60 }), 401],
  ['no secret', 'alertmanager', { body: ALERTMANAGER }, 401],
  ['half the secret', 'alertmanager', asAlertmanager(ALERTMANAGER, `Bearer ${SECRET.slice(0, 12)}`), 401],
  ['another password', 'alertmanager', asAlertmanager(ALERTMANAGER, basic(`${SECRET}:another`)), 401],
  ["Grafana's body", 'alertmanager', asAlertmanager(GRAFANA), 422],
  ["Sentry's body", 'grafana', asGrafana(sentryBody()), 422],
  ['an unknown body', 'sentry', asSentry('{"jo@example.com":1}'), 422],
  ['no JSON', 'sentry', asSentry('jo@example.com'), 400],
  ['a huge body', 'sentry', asSentry(sentryBody().padEnd(1024 * 1024 + 1)), 413],
  ['a GET', 'sentry', { method: 'GET' }, 405],
  ['no secret set', 'cloudwatch', { body: '{}' }, 404],
  ['no alarm', 'sentry', asSentry('{"action":"created","data":{"installation":{}}}'), 200],
])('with %s, nothing of %s is passed on or logged', async (_, source, request, status) => {
  const { post, passed, log } = await start();
  expect([await post(source, request), passed]).toEqual([status, []]);
  expect(log()).not.toMatch(/example|made-up/);
});

test("a replay is not passed on, but Alertmanager's reminder is", async () => {
  const { post, passed } = await start();
  const all = {
    sentry: asSentry(sentryBody()),
    grafana: asGrafana(GRAFANA),
    alertmanager: asAlertmanager(ALERTMANAGER),
  };
  for (const [source, request] of Object.entries(all)) {
    expect([await post(source, request), await post(source, request)]).toEqual([200, 200]);
  }
  expect(passed.map(({ source }) => source)).toEqual(['sentry', 'grafana', 'alertmanager', 'alertmanager']);
});

test("strangers fill neither the log nor a sender's turns", async () => {
  stopClock();
  const { post, log } = await start();
  for (let n = 0; n < 30; n += 1) expect(await post('sentry', { body: '{}' })).toBe(401);
  const before = log();
  expect([await post('sentry', { body: '{}' }), log()]).toEqual([429, before]);
  expect(await post('sentry', asSentry(sentryBody()))).toBe(200);
});

test('a sender has 120 turns at once', async () => {
  stopClock();
  const receive = receiverFor('alertmanager', alertmanagerDoor(SECRET), { pass: async () => undefined });
  await Promise.all(Array.from({ length: 120 }, () => receive(KNOCK)));
  await expect(receive(KNOCK)).rejects.toMatchObject({ status: 429 });
});

test('the sender gets no 2xx until GitHub has taken it, and its next try adds nothing', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [asked, taken] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const pass = vi.fn(() => {
    asked.resolve();
    return taken.promise;
  });
  const receive = receiverFor('alertmanager', alertmanagerDoor(SECRET), { pass });
  const first = receive(KNOCK).catch((error) => error.status);
  await asked.promise;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await first).toBe(503);

  const second = receive(KNOCK);
  await vi.advanceTimersByTimeAsync(1000);
  taken.resolve();
  expect([await second, pass.mock.calls.length]).toEqual(['Passed on.', 1]);
});

test('with no room to keep it, the sender is told to try again', async () => {
  const receive = receiverFor('alertmanager', alertmanagerDoor(SECRET), { pass: () => null });
  await expect(receive(KNOCK)).rejects.toMatchObject({ status: 503 });
});
