import { z } from 'zod';
import { ALARM_SOURCES } from '../config/alarms.ts';

export const ALARM_LIMITS = { key: 2000, name: 200, text: 8000, inOneBody: 1000 };

/** One report about one alarm, whichever system sent it. */
export const alarmSchema = z.object({
  source: z.enum(ALARM_SOURCES),
  /** The same in every report about this alarm. Cleaning turns it into a hash. */
  key: z.string().min(1).max(ALARM_LIMITS.key),
  name: z.string().min(1).max(ALARM_LIMITS.name),
  firing: z.boolean(),
  /** It is a state that holds until it is resolved. An error in Sentry is not: it only happens, now and then. */
  lasts: z.boolean(),
  /** When it began to fire or was resolved, by the sender's clock, if the sender says. */
  at: z.iso.datetime().nullable(),
  text: z.string().max(ALARM_LIMITS.text),
});
export type Alarm = z.infer<typeof alarmSchema>;
