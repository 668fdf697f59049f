import { createHmac } from 'node:crypto';

export const SECRET = 'made-up-secret-for-tests';

const alert = { status: 'firing', labels: { alertname: 'Slow' }, annotations: { summary: 'Slow for jo@example.com' } };
export const ALERTMANAGER = JSON.stringify({ version: '4', alerts: [alert] });
export const GRAFANA = JSON.stringify({ orgId: 1, alerts: [alert] });

export function sentryBody(id = 1) {
  return JSON.stringify({ action: 'triggered', data: { event: { issue_id: `${id}`, title: 'No jo@example.com' } } });
}

export function asSentry(body: string, secret = SECRET) {
  return { body, headers: { 'Sentry-Hook-Signature': createHmac('sha256', secret).update(body).digest('hex') } };
}

export function asGrafana(body: string, { secret = SECRET, minutesAgo = 0 } = {}) {
  const time = `${Math.floor(Date.now() / 1000) - minutesAgo * 60}`;
  const signature = createHmac('sha256', secret).update(`${time}:${body}`).digest('hex');
  return { body, headers: { 'X-Grafana-Alerting-Signature': signature, 'X-Grafana-Alerting-Timestamp': time } };
}

export function asAlertmanager(body: string, authorization = `Bearer ${SECRET}`) {
  return { body, headers: { authorization } };
}
