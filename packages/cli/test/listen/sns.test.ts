import { execFileSync } from 'node:child_process';
import { sign } from 'node:crypto';
import type { Alarm } from '@slipway/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { receiverFor } from '../../src/listen/webhooks/alarms.ts';
import { snsDoor } from '../../src/listen/webhooks/sns.ts';
import { logged } from '../github.ts';
import { ALERTMANAGER } from './senders.ts';

const TOPIC = 'arn:aws:sns:eu-west-1:123456789012:alarms';
const SNS = 'https://sns.eu-west-1.amazonaws.com';
const FILE = '/SimpleNotificationService-0123abcd.pem';
const CONFIRM = { Type: 'SubscriptionConfirmation', Token: 'abc', SubscribeURL: `${SNS}/?Action=ConfirmSubscription` };

const MAKE = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout - -out -'.split(' ');
const [KEY = '', CERTIFICATE] = execFileSync('openssl', MAKE, { encoding: 'utf8', stdio: 'pipe' }).split(
  /(?=-----BEGIN CERT)/,
);

/** Signs `fields` as SNS does, and then lays `changes` over them. */
function message(fields: Record<string, string> = {}, changes: Record<string, unknown> = {}, version = '2') {
  const signed = {
    Type: 'Notification',
    MessageId: 'one',
    TopicArn: TOPIC,
    Message: JSON.stringify({ AlarmName: 'Café 5xx', NewStateValue: 'ALARM' }),
    Timestamp: new Date().toISOString(),
    ...fields,
  };
  const text = Object.entries(signed).sort(([a], [b]) => (a < b ? -1 : 1));
  const Signature = sign(version === '1' ? 'sha1' : 'sha256', Buffer.from(`${text.flat().join('\n')}\n`), KEY);
  const rest = { Signature: Signature.toString('base64'), SignatureVersion: version, SigningCertURL: SNS + FILE };
  return { headers: {}, bytes: Buffer.from(JSON.stringify({ ...signed, ...rest, ...changes })) };
}

/** Nothing leaves the process: every address answers with the certificate. */
function start() {
  logged();
  const passed: Alarm[] = [];
  const get = vi.fn<typeof fetch>(async () => new Response(CERTIFICATE));
  const receive = receiverFor('cloudwatch', snsDoor([TOPIC], get), { pass: async (all) => passed.push(...all) });
  return { receive, passed, get, fetched: () => get.mock.calls.map(([url]) => url) };
}

test('both versions of signature are taken, with one fetch, and a replay is not passed on', async () => {
  const { receive, passed, get } = start();
  const second = message({ MessageId: 'two' }, { Subject: null });
  for (const knock of [message({ Subject: 'ALARM' }, {}, '1'), second, second]) await receive(knock);
  expect(passed).toMatchObject(Array(2).fill({ source: 'cloudwatch', name: 'Café 5xx' }));
  expect(get.mock.calls).toEqual([[SNS + FILE, expect.objectContaining({ redirect: 'error' })]]);
});

test('a field that is not signed is not read', async () => {
  const { receive, passed } = start();
  await receive(message({}, { AlarmName: 'Added', NewStateValue: 'ALARM' }));
  expect(passed).toMatchObject([{ name: 'Café 5xx' }]);
});

test.each([
  ['a changed message', message({}, { Message: '{"AlarmName":"Other","NewStateValue":"ALARM"}' }), 401],
  ['a changed confirmation', message(CONFIRM, { Token: 'other' }), 401],
  ['an unknown version', message({}, { SignatureVersion: '3' }), 401],
  ['raw delivery', { headers: {}, bytes: Buffer.from('{"AlarmName":"Raw","NewStateValue":"ALARM"}') }, 401],
  ['an old message', message({ Timestamp: new Date(Date.now() - 66 * 60_000).toISOString() }), 401],
  ["another account's topic", message({ TopicArn: TOPIC.replace('12:', '99:') }), 403],
  ['a confirmation elsewhere', message({ ...CONFIRM, SubscribeURL: `${SNS}.example.test/` }), 400],
  ["another source's body", message({ Message: ALERTMANAGER }), 422],
])('%s is refused', async (_, knock, status) => {
  const { receive, passed, fetched } = start();
  await expect(receive(knock)).rejects.toMatchObject({ status });
  expect([passed, fetched().filter((url) => url !== SNS + FILE)]).toEqual([[], []]);
});

test.each([
  `http://sns.eu-west-1.amazonaws.com${FILE}`,
  `https://sns.s3-us-west-2.amazonaws.com${FILE}`,
  `${SNS}.example.test${FILE}`,
  `${SNS}@example.test${FILE}`,
  `${SNS}/?x=${FILE}`,
])('a certificate at %s is not fetched', async (SigningCertURL) => {
  const { receive, fetched } = start();
  await expect(receive(message({}, { SigningCertURL }))).rejects.toMatchObject({ status: 401 });
  expect(fetched()).toEqual([]);
});

test('a subscription is confirmed, and its end is not undone', async () => {
  const { receive, fetched } = start();
  await receive(message(CONFIRM));
  await receive(message({ ...CONFIRM, Type: 'UnsubscribeConfirmation' }));
  expect(fetched()).toEqual([SNS + FILE, CONFIRM.SubscribeURL]);
});

test('while SNS gives no certificate the sender is to try again, and SNS is asked only so often', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { receive, get } = start();
  get.mockImplementation(async () => new Response('', { status: 404 }));
  const statuses = [];
  for (let n = 0; n < 11; n += 1) statuses.push(await receive(message()).catch((error) => error.status));
  expect(statuses).toEqual([...Array(10).fill(502), 429]);
});
