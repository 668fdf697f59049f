/** Bodies in the shapes that the four senders use. */
import type { Alarm } from '../../src/index.ts';

const ARN = 'arn:aws:cloudwatch:eu-west-1:111122223333:alarm:orders-5xx';

export const cloudwatchMessage = (state = 'ALARM') => ({
  AlarmName: 'orders-5xx',
  AlarmDescription: null,
  AWSAccountId: '111122223333',
  NewStateValue: state,
  NewStateReason: 'Threshold Crossed: 1 datapoint [31.0 (01/12/26 01:55:00)] was greater than the threshold (5.0).',
  StateChangeTime: '2026-12-01T02:00:00.250+0000',
  AlarmArn: ARN,
  OldStateValue: 'OK',
  Trigger: {
    MetricName: '5XXError',
    Namespace: 'AWS/ApiGateway',
    Statistic: 'SUM',
    Unit: null,
    Dimensions: [{ value: 'orders', name: 'ApiName' }],
    ComparisonOperator: 'GreaterThanThreshold',
    Threshold: 5,
  },
});

export const snsEnvelope = (message: object) => ({ Type: 'Notification', Message: JSON.stringify(message) });

export const eventBridge = (value = 'ALARM') => ({
  version: '0',
  'detail-type': 'CloudWatch Alarm State Change',
  source: 'aws.cloudwatch',
  resources: [ARN],
  detail: {
    alarmName: 'orders-5xx',
    state: { value, reason: 'Threshold Crossed', timestamp: '2026-12-01T02:00:00.250+0000' },
    configuration: {
      metrics: [
        {
          id: 'm1',
          metricStat: {
            stat: 'Sum',
            metric: { namespace: 'AWS/ApiGateway', name: '5XXError', dimensions: { ApiName: 'orders' } },
          },
        },
      ],
    },
  },
});

export const alert = (more: object = {}) => ({
  status: 'firing',
  labels: { alertname: 'SlowOrders', severity: 'page' },
  annotations: { summary: 'Orders take over 2 s' },
  startsAt: '2026-12-01T03:00:00.123456789+01:00',
  endsAt: '0001-01-01T00:00:00Z',
  generatorURL: 'http://prometheus:9090/graph?g0.expr=order_seconds+%3E+2&g0.tab=1',
  fingerprint: '5f1c0de2a9b37e41',
  ...more,
});

export const sentryEvent = (more: object = {}) => ({
  action: 'triggered',
  actor: { type: 'application', id: 'sentry', name: 'Sentry' },
  data: {
    triggered_rule: 'Any new error',
    event: {
      issue_id: '4071',
      title: 'TypeError: name is undefined',
      message: '',
      culprit: 'GET /greet',
      datetime: '2026-12-01T02:00:00.500000Z',
      web_url: 'https://sentry.example.test/organizations/shop/issues/4071/',
      tags: [['release', '1.4.0'], ['user', 'id:PRIVATE'], ['url', 'https://shop.example.test/PRIVATE'], null],
      user: { id: 'PRIVATE', ip_address: '203.0.113.9' },
      request: { headers: [['X-Shop', 'PRIVATE']], cookies: [['cart', 'PRIVATE']], data: { note: 'PRIVATE' } },
      extra: { order: 'PRIVATE' },
      exception: {
        values: [
          {
            type: 'TypeError',
            value: 'name is undefined',
            stacktrace: {
              frames: [
                { function: null, filename: 'server.mjs', lineno: 9, colno: null },
                {
                  function: 'greet',
                  filename: 'src/greet.mjs',
                  lineno: 1,
                  colno: 22,
                  context_line: '  return name.trim();',
                  vars: { name: 'PRIVATE' },
                },
              ],
            },
          },
        ],
      },
      breadcrumbs: {
        values: [{ category: 'http', data: { method: 'GET', url: '/stock', status_code: 200, body: 'PRIVATE' } }],
      },
      ...more,
    },
  },
});

export const sentryIssue = (action: string, more: object = {}) => ({
  action,
  actor: { type: 'user', id: 7, name: 'PRIVATE' },
  data: {
    issue: {
      id: '4071',
      title: 'TypeError: name is undefined',
      lastSeen: '2026-12-01T02:00:00.500000+00:00',
      assignedTo: { name: 'PRIVATE' },
      ...more,
    },
  },
});

export const sentryMetric = (action: string) => ({
  action,
  data: {
    description_text: '412 events in the last 5 minutes',
    web_url: 'https://sentry.example.test/organizations/shop/alerts/12/',
    metric_alert: {
      id: '88',
      date_started: '2026-12-01T02:00:00.000000Z',
      date_closed: action === 'resolved' ? '2026-12-01T02:30:00.000000Z' : null,
      alert_rule: { id: '12', name: 'Many errors', aggregate: 'count()', query: '', created_by: { email: 'PRIVATE' } },
    },
  },
});

export function alarm(key: string, more: Partial<Alarm> = {}): Alarm {
  const at = '2026-12-01T02:00:00.000Z';
  return {
    source: 'alertmanager',
    key,
    name: `Alarm ${key}`,
    firing: true,
    lasts: true,
    at,
    text: 'It is slow.',
    ...more,
  };
}
