/** When a provider says that its limit will lift. */
import { z } from 'zod';
import { parseJson } from './json.ts';

const DAY = 86_400_000;
/** The longest quotas are monthly, so a later time is a misreading. */
const LATEST = 32 * DAY;
const UNITS: Record<string, number> = { d: DAY, h: DAY / 24, m: 60_000, s: 1000, ms: 1 };
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const SPAN = /(?:again|retry|resets?) (?:in|after) ((?:\d+(?:\.\d+)? ?[dhms][a-z]*(?:,| and)? ?)+)/i;
const DATE =
  /(?:access on|resets? (?:at|on)) (\d{4}-\d\d-\d\d)(?:T| at | )(\d\d:\d\d(?::\d\d)?) ?(UTC|Z|[+-]\d\d:\d\d)/;
const CLOCK =
  /resets? (?:at )?(?:(?<month>[a-z]{3})[a-z]* (?<day>\d\d?)(?:,| at) )?(?<hour>\d\d?)(?::(?<minute>\d\d))? ?(?<half>[ap])m \((?<zone>[\w/+-]+)\)/i;

const bodySchema = z.object({
  error: z.object({ resets_in_seconds: z.number().nullish(), resets_at: z.number().nullish() }),
});

/** Null if it does not say, or names a time of day without its zone. `said` is the message in `body`. */
export function secondsUntilReset(headers: Headers, body: string, said: string, now: number): number | null {
  const after = headers.get('retry-after') ?? '';
  const error = parseJson(body, bodySchema)?.error;
  const times = [
    isRejected(headers) ? Number(headers.get('anthropic-ratelimit-unified-reset')) * 1000 : Number.NaN,
    now + Number(error?.resets_in_seconds) * 1000,
    Number(error?.resets_at) * 1000,
    /^[\d.]+$/.test(after) ? now + Number(after) * 1000 : Date.parse(after),
    now + spanIn(said),
    dateIn(said),
    clockIn(said, now),
  ];
  const time = times.find((candidate) => candidate > now && candidate - now <= LATEST);
  return time === undefined ? null : Math.ceil((time - now) / 1000);
}

/** A subscription's replies always tell when its window ends, and this says that it is also used up. */
export function isRejected(headers: Headers): boolean {
  return headers.get('anthropic-ratelimit-unified-status') === 'rejected';
}

/** "try again in 2 days 3 hours", or "in 1m30s" */
function spanIn(said: string): number {
  const parts = [...(SPAN.exec(said)?.[1] ?? '').toLowerCase().matchAll(/([\d.]+) ?(ms|[dhms])/g)];
  return parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? 0), 0);
}

/** "regain access on 2027-02-01 at 00:00 UTC" */
function dateIn(said: string): number {
  const [, day, time, zone = ''] = DATE.exec(said) ?? [];
  return day ? Date.parse(`${day}T${time}${zone.replace('UTC', 'Z')}`) : Number.NaN;
}

/** "resets 8am (UTC)", or "resets Jan 5, 6:30pm (Europe/Paris)" */
function clockIn(said: string, now: number): number {
  const { month, day, hour, minute = '0', half = '', zone } = CLOCK.exec(said)?.groups ?? {};
  if (!zone) return Number.NaN;
  const local = new Date(now + offsetOf(zone, now));
  const hours = (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const year = local.getUTCFullYear();
  const days = [0, 1].map((next) =>
    month
      ? Date.UTC(year + next, MONTHS.indexOf(month.toLowerCase()), Number(day), hours, Number(minute))
      : Date.UTC(year, local.getUTCMonth(), local.getUTCDate() + next, hours, Number(minute)),
  );
  const times = days.map((wall) => wall - offsetOf(zone, wall - offsetOf(zone, now)));
  return times.find((time) => time > now) ?? Number.NaN;
}

/** How far a zone's clocks are ahead of UTC. Not a number for a zone that does not exist. */
function offsetOf(timeZone: string, time: number): number {
  try {
    const written = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(time);
    return -Date.parse(`1970-01-01T00:00${written.split('GMT')[1] || 'Z'}`);
  } catch (error) {
    if (error instanceof RangeError) return Number.NaN;
    throw error;
  }
}
