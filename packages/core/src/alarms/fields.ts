/** Senders differ by version and by template, so a field that is missing or odd counts as empty. */
import { z } from 'zod';
import { ALARM_LIMITS, type Alarm } from './alarm.ts';

const MAX_PAIRS = 30;

export const word = z.union([z.string(), z.number().transform(String)]).catch('');
export const id = z.union([z.string().min(1), z.number().transform(String)]);
export const pairs = z.record(z.string(), word).catch({});

export function many<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(item).catch([]);
}

export function maybe<Item>(item: z.ZodType<Item>): z.ZodType<Item | undefined> {
  return item.optional().catch(undefined);
}

/** Go writes the year 1 for a time that is not set. */
export const moment = word.transform((written) => {
  const time = /^\d{4}-\d\d-\d\dT.{8,30}$/.test(written) ? Date.parse(withZone(written)) : 0;
  return time > 0 && time < Date.UTC(9999) ? new Date(time).toISOString() : null;
});

function withZone(time: string): string {
  return /(?:Z|[+-]\d\d:?\d\d)$/.test(time) ? time : `${time}Z`;
}

/** Cuts between words, since cleaning would not know half a secret or half an address. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit - 1);
  const end = Math.max(0, ...[' ', '\n', '\t', '"'].map((mark) => start.lastIndexOf(mark)));
  return `${start.slice(0, end)} …`;
}

export function line(label: string, value: string | undefined, limit = 500): string {
  return value?.trim() ? `${label}: ${cut(value.trim(), limit)}` : '';
}

export function section(title: string, lines: readonly string[]): string {
  const kept = lines.filter(Boolean);
  return kept.length > 0 ? [`${title}:`, ...kept].join('\n  ') : '';
}

export function table(title: string, entries: readonly (readonly [string, string])[], limit = 300): string {
  return section(
    title,
    entries.slice(0, MAX_PAIRS).map(([name, value]) => line(cut(name, 100), value, limit)),
  );
}

/** `parts` come in the order of their worth, as the last ones may be cut. */
export function alarmOf(alarm: Omit<Alarm, 'text'>, parts: readonly string[]): Alarm {
  return {
    ...alarm,
    key: `${alarm.source} ${alarm.key}`.slice(0, ALARM_LIMITS.key),
    name: cut(alarm.name.trim(), ALARM_LIMITS.name) || 'An alarm with no name',
    text: cut(parts.filter(Boolean).join('\n'), ALARM_LIMITS.text),
  };
}
