/** Alertmanager's webhook, and Grafana's, which adds to it. */
import { z } from 'zod';
import type { Alarm } from './alarm.ts';
import { alarmOf, line, maybe, moment, pairs, table, word } from './fields.ts';

/** Grafana's alerts for a query that gave nothing or failed, and those that a Prometheus stack fires on purpose. */
const NO_FAULT = ['DatasourceNoData', 'DatasourceError', 'Watchdog', 'DeadMansSwitch', 'InfoInhibitor'];

const status = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(['firing', 'resolved']));

const alertSchema = z.object({
  status: status.optional(),
  fingerprint: word,
  labels: pairs,
  annotations: pairs,
  startsAt: moment,
  endsAt: moment,
  generatorURL: word,
  values: pairs,
  valueString: word,
  ruleUID: z.unknown().optional(),
  silenceURL: z.unknown().optional(),
});
type Alert = z.infer<typeof alertSchema>;

const groupSchema = z.object({
  status: maybe(status),
  groupKey: word,
  commonLabels: pairs,
  commonAnnotations: pairs,
  orgId: z.unknown().optional(),
  alerts: z.array(alertSchema),
});

export const alertmanager = groupSchema
  .refine((group) => group.alerts.every((alert) => alert.status ?? group.status))
  .transform((group) =>
    group.alerts.map((alert) => alarmFrom(alert, group)).filter(({ name }) => !NO_FAULT.includes(name)),
  );

function alarmFrom(alert: Alert, group: z.infer<typeof groupSchema>): Alarm {
  const { generatorURL } = alert;
  const labels = { ...group.commonLabels, ...alert.labels };
  const annotations = { ...group.commonAnnotations, ...alert.annotations };
  const source = (group.orgId ?? alert.ruleUID ?? alert.silenceURL) === undefined ? 'alertmanager' : 'grafana';
  const firing = (alert.status ?? group.status) === 'firing';
  const sorted = Object.entries(labels).sort();
  const key = alert.fingerprint || (sorted.length > 0 ? JSON.stringify(sorted) : group.groupKey);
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
