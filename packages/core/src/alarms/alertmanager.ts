/** Alertmanager's webhook, and Grafana's, which adds to it. */
import { z } from 'zod';
import type { Alarm } from './alarm.ts';
import { alarmOf, line, moment, pairs, table, word } from './fields.ts';

/** Grafana's alerts for a query that gave nothing or failed, and those that a Prometheus stack fires on purpose. */
const NO_FAULT = ['DatasourceNoData', 'DatasourceError', 'Watchdog', 'DeadMansSwitch', 'InfoInhibitor'];

const alertSchema = z.object({
  status: z.string(),
  fingerprint: word,
  labels: pairs,
  annotations: pairs,
  startsAt: moment,
  endsAt: moment,
  generatorURL: word,
  values: pairs,
  valueString: word,
  silenceURL: z.unknown().optional(),
});
type Alert = z.infer<typeof alertSchema>;

export const alertmanager = z
  .object({ orgId: z.unknown().optional(), alerts: z.array(alertSchema) })
  .transform(({ orgId, alerts }) =>
    alerts
      .filter(({ status, labels }) => /^(firing|resolved)$/.test(status) && !NO_FAULT.includes(labels.alertname ?? ''))
      .map((alert) => alarmFrom(alert, (orgId ?? alert.silenceURL) === undefined ? 'alertmanager' : 'grafana')),
  );

function alarmFrom(alert: Alert, source: Alarm['source']): Alarm {
  const { labels, annotations, generatorURL } = alert;
  const firing = alert.status === 'firing';
  const key = alert.fingerprint || JSON.stringify(Object.entries(labels).sort());
  const name = labels.alertname ?? annotations.summary ?? '';
  const shown = (all: Record<string, string>): [string, string][] =>
    Object.entries(all).filter(([name]) => !name.startsWith('__'));
  return alarmOf({ source, key, name, firing, lasts: true, at: firing ? alert.startsAt : alert.endsAt }, [
    line('Link', generatorURL.split('?')[0]),
    line('Query', queryIn(generatorURL), 1000),
    table('Labels', shown(labels)),
    table('Values', Object.entries(alert.values)) || line('Values', alert.valueString),
    table('Annotations', shown(annotations), 2000),
  ]);
}

/** Prometheus puts the rule's expression in its link. */
function queryIn(link: string): string {
  const encoded = /[?&]g0\.expr=([^&]*)/.exec(link)?.[1] ?? '';
  try {
    return decodeURIComponent(encoded.replaceAll('+', ' '));
  } catch {
    return '';
  }
}
