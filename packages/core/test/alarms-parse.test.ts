import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { alarmSchema, parseAlarms, UserError } from '../src/index.ts';
import {
  alert,
  cloudwatchMessage,
  eventBridge,
  sentryEvent,
  sentryIssue,
  sentryMetric,
  snsEnvelope,
} from './support/alarms.ts';

const SEEDED = { seed: 8, numRuns: 200 };

test('a CloudWatch alarm is the same in every wrapping', () => {
  const message = cloudwatchMessage();
  const wrapped = [message, snsEnvelope(message), { Records: [{ Sns: snsEnvelope(message) }] }, eventBridge()];
  const bodies = [...wrapped, ...wrapped.map((body) => `\ufeff${JSON.stringify(body)}\r\n`)];
  for (const body of bodies)
    expect(parseAlarms(body)).toEqual([
      {
        source: 'cloudwatch',
        key: `cloudwatch ${message.AlarmArn}`,
        name: 'orders-5xx',
        firing: true,
        lasts: true,
        at: '2026-12-01T02:00:00.250Z',
        text: expect.stringMatching(/Threshold Crossed[\s\S]*AWS\/ApiGateway 5XXError[\s\S]*ApiName: orders/),
      },
    ]);
  expect([cloudwatchMessage('OK'), eventBridge('OK')].flatMap(parseAlarms)).toMatchObject([
    { firing: false },
    { firing: false },
  ]);
});

test('each alert of a group is an alarm, with its own state', () => {
  const resolved = alert({ status: 'resolved', fingerprint: 'b2', endsAt: '2026-12-01T02:30:00Z' });
  const [first, second] = parseAlarms({ version: '4', status: 'firing', alerts: [alert(), resolved] });
  expect(first).toMatchObject({
    source: 'alertmanager',
    name: 'SlowOrders',
    firing: true,
    at: '2026-12-01T02:00:00.123Z',
  });
  expect(first?.text).toMatch(/Query: order_seconds > 2[\s\S]*severity: page[\s\S]*summary: Orders take over 2 s/);
  expect(second).toMatchObject({ key: 'alertmanager b2', firing: false, at: '2026-12-01T02:30:00.000Z' });
});

test('without a fingerprint, the labels tell alerts apart, in any order', () => {
  const alerts = [{ a: '1', b: '2' }, { b: '2', a: '1' }, { a: '1' }].map((labels) =>
    alert({ labels, fingerprint: undefined }),
  );
  expect(new Set(parseAlarms({ alerts }).map(({ key }) => key)).size).toBe(2);
});

test('what an alert does not say, its group says', () => {
  const group = { status: 'Firing', commonLabels: { alertname: 'Slow' }, commonAnnotations: { summary: 'Over 2 s' } };
  const alarms = parseAlarms({ ...group, alerts: [{ fingerprint: 'a' }, { fingerprint: 'b', status: 'RESOLVED' }] });
  const wanted = { name: 'Slow', text: expect.stringContaining('summary: Over 2 s') };
  expect(alarms).toMatchObject([true, false].map((firing) => ({ ...wanted, firing })));
  const bare = ['one', 'two'].flatMap((groupKey) => parseAlarms({ groupKey, alerts: [{ status: 'firing' }] }));
  expect(bare.map(({ key }) => key)).toEqual(['alertmanager one', 'alertmanager two']);
});

test("the JSON text of a body's JSON text, as the recipe for Alertmanager sends it, is that body", () => {
  const body = { alerts: [alert()] };
  expect(parseAlarms(JSON.stringify(JSON.stringify(body)))).toEqual(parseAlarms(body));
});

test('Grafana is known by its own fields, and its values are kept', () => {
  const bodies = [
    { orgId: 1, alerts: [alert({ values: { B: 2.5 } })] },
    { alerts: [alert({ silenceURL: '', values: null, valueString: 'B: 2.5' })] },
    { alerts: [alert({ ruleUID: 'r1', values: { B: 2.5 } })] },
  ];
  const wanted = { source: 'grafana', text: expect.stringContaining('B: 2.5') };
  expect(bodies.flatMap(parseAlarms)).toMatchObject([wanted, wanted, wanted]);
});

test('of a Sentry event, the trace is kept, and nothing of its user, request or variables', () => {
  const [event] = parseAlarms(sentryEvent());
  expect(event).toMatchObject({ source: 'sentry', firing: true, lasts: false, at: '2026-12-01T02:00:00.500Z' });
  expect(event?.text).toContain('at greet (src/greet.mjs:1:22)\n    return name.trim();\n  at ? (server.mjs:9)');
  expect(event?.text).toMatch(/release: 1.4.0[\s\S]*http: GET \/stock 200/);
  const all = [sentryEvent(), sentryIssue('created'), sentryMetric('critical')].flatMap(parseAlarms);
  expect(JSON.stringify(all)).not.toMatch(/PRIVATE|203\.0/);
});

test("a trace keeps the project's own frames, however deep a library goes, and an event its release", () => {
  const own = { function: 'pay', filename: 'shop/pay.py', lineno: 7, in_app: true, context_line: 'db.save(order)' };
  const frames = [own, ...Array(30).fill({ function: 'execute', filename: 'orm/base.py', in_app: false })];
  const exception = { values: [{ type: 'IntegrityError', stacktrace: { frames } }] };
  const [event] = parseAlarms(sentryEvent({ exception, tags: [], release: '2.1.0' }));
  expect(event?.text).toContain('at execute (orm/base.py)\n  at pay (shop/pay.py:7)\n    db.save(order)');
  expect(event?.text.match(/^ {2}at /gm)).toHaveLength(20);
  expect(event?.text).toContain('release: 2.1.0');
});

test("Sentry's reports about one issue, or one metric rule, share a key", () => {
  const back = sentryIssue('unresolved', { substatus: 'regressed' });
  const bodies = [
    sentryEvent(),
    sentryIssue('created'),
    sentryIssue('resolved'),
    back,
    ...['warning', 'critical', 'resolved'].map(sentryMetric),
  ];
  expect(bodies.flatMap(parseAlarms).map(({ key, firing }) => `${key} ${firing}`)).toEqual([
    ...[true, true, false, true].map((firing) => `sentry 4071 ${firing}`),
    ...[true, true, false].map((firing) => `sentry rule 12 ${firing}`),
  ]);
});

test.each([
  cloudwatchMessage('INSUFFICIENT_DATA'),
  eventBridge('INSUFFICIENT_DATA'),
  { ...cloudwatchMessage(), AlarmName: 'TargetTracking-service/shop/web-AlarmLow-5f1c' },
  { Type: 'SubscriptionConfirmation', Message: 'You have chosen to subscribe.' },
  { orgId: 1, alerts: [alert({ labels: { alertname: 'DatasourceNoData' } })] },
  { alerts: [alert({ labels: { alertname: 'Watchdog' } })] },
  sentryIssue('assigned'),
  sentryIssue('unresolved', { substatus: 'ongoing' }),
  { action: 'created', data: { installation: { status: 'installed' } } },
])('what says nothing is wrong is no alarm: %#', (body) => {
  expect(parseAlarms(body)).toEqual([]);
});

test.each([
  undefined,
  null,
  '',
  'PRIVATE',
  [],
  { text: 'PRIVATE' },
  { alerts: [alert({ status: 'PRIVATE' })] },
  snsEnvelope({ note: 'PRIVATE' }),
  snsEnvelope(snsEnvelope(snsEnvelope(cloudwatchMessage()))),
])('an unknown body is refused with the kinds that are known: %#', (body) => {
  expect(() => parseAlarms(body)).toThrow(
    /^This is no alarm of CloudWatch, Alertmanager, Grafana or Sentry\.(?!.*PRIVATE)/,
  );
});

test('too much is refused, and a long field is cut between words', () => {
  expect(() => parseAlarms(' '.repeat(2_000_001))).toThrow('over 2000000 characters');
  expect(() => parseAlarms({ alerts: Array(1001).fill(alert()) })).toThrow('over 1000 alarms');
  const [long] = parseAlarms(sentryEvent({ title: `${'x'.repeat(185)} someone@example.test` }));
  expect(long?.name).toBe(`${'x'.repeat(185)} …`);
});

test('with any value in any place, a body gives valid alarms or a clear error', async () => {
  const bodies = [
    cloudwatchMessage(),
    eventBridge(),
    { alerts: [alert()] },
    sentryEvent(),
    sentryIssue('created'),
    sentryMetric('resolved'),
  ];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('a b '.repeat(5000), 'x'.repeat(9000), '9999-12-31T23:59:59-23:00', '%'),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...bodies), fc.nat(45), odd, async (body, place, value) => {
      let seen = 0;
      const json = JSON.stringify(body, (_, old) => (seen++ === place ? value : old));
      try {
        for (const alarm of parseAlarms(json)) expect(alarmSchema.parse(alarm)).toEqual(alarm);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }),
    SEEDED,
  );
});
