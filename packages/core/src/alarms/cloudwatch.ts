import { z } from 'zod';
import type { Alarm } from './alarm.ts';
import { alarmOf, id, line, many, maybe, moment, pairs, table, word } from './fields.ts';

const dimensions = many(z.object({ name: word, value: word }));
const trigger = z.object({
  Namespace: word,
  MetricName: word,
  Statistic: word,
  ComparisonOperator: word,
  Threshold: word,
  Dimensions: dimensions,
});

/** What CloudWatch publishes to an SNS topic. */
const message = z
  .object({
    AlarmName: id,
    AlarmArn: word,
    AlarmDescription: word,
    NewStateValue: z.string(),
    NewStateReason: word,
    StateChangeTime: moment,
    Trigger: maybe(trigger),
  })
  .transform(({ AlarmName: name, Trigger: metric, ...alarm }) =>
    inState(alarm.NewStateValue, { key: alarm.AlarmArn || name, name, at: alarm.StateChangeTime }, [
      line('Reason', alarm.NewStateReason, 1500),
      line('Description', alarm.AlarmDescription, 1500),
      line('Metric', metric && `${metric.Namespace} ${metric.MetricName} ${metric.Statistic}`),
      line('Fires when', metric && `${metric.ComparisonOperator} ${metric.Threshold}`),
      table('Dimensions', metric?.Dimensions.map(({ name, value }) => [name, value]) ?? []),
    ]),
  );

const metricStat = z.object({ stat: word, metric: z.object({ namespace: word, name: word, dimensions: pairs }) });
const configuration = z.object({
  description: word,
  alarmRule: word,
  metrics: many(z.object({ expression: word, metricStat: maybe(metricStat) })),
});

/** What it sends to EventBridge. */
const event = z
  .object({
    'detail-type': z.literal('CloudWatch Alarm State Change'),
    resources: many(word),
    detail: z.object({
      alarmName: id,
      state: z.object({ value: z.string(), reason: word, timestamp: moment }),
      configuration: maybe(configuration),
    }),
  })
  .transform(({ resources, detail: { alarmName: name, state, configuration } }) =>
    inState(state.value, { key: resources[0] || name, name, at: state.timestamp }, [
      line('Reason', state.reason, 1500),
      line('Description', configuration?.description, 1500),
      line('Fires when', configuration?.alarmRule),
      ...(configuration?.metrics ?? []).flatMap(({ expression, metricStat: of }) => [
        line('Metric', of ? `${of.metric.namespace} ${of.metric.name} ${of.stat}` : expression),
        table('Dimensions', Object.entries(of?.metric.dimensions ?? {})),
      ]),
    ]),
  );

export const cloudwatch = z.union([message, event]);

/** INSUFFICIENT_DATA says neither that something is wrong nor that it is mended. Auto Scaling steers by its own alarms. */
function inState(state: string, alarm: Pick<Alarm, 'key' | 'name' | 'at'>, parts: readonly string[]): Alarm[] {
  if ((state !== 'ALARM' && state !== 'OK') || alarm.name.startsWith('TargetTracking-')) return [];
  return [alarmOf({ ...alarm, source: 'cloudwatch', firing: state === 'ALARM', lasts: true }, parts)];
}
