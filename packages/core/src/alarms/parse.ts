import { z } from 'zod';
import { UserError } from '../errors.ts';
import { ALARM_LIMITS, type Alarm } from './alarm.ts';
import { alertmanager } from './alertmanager.ts';
import { cloudwatch } from './cloudwatch.ts';
import { sentry } from './sentry.ts';

const MAX_BODY = 2_000_000;
/** Lambda's records hold SNS envelopes, which hold the message. */
const MAX_WRAPS = 2;

const known = z.union([cloudwatch, alertmanager, sentry]);
const envelope = z.union([
  z.string().transform((text) => [text]),
  z
    .object({ Records: z.array(z.object({ Sns: z.object({}).loose() })) })
    .transform(({ Records }) => Records.map(({ Sns }) => Sns)),
  z.object({ Type: z.enum(['SubscriptionConfirmation', 'UnsubscribeConfirmation']) }).transform(() => []),
  z.object({ Message: z.union([z.string(), z.object({}).loose()]) }).transform(({ Message }) => [Message]),
]);

/** The alarms in a sender's body, or in its JSON text. They are not yet clean, and no error quotes the body. */
export function parseAlarms(body: unknown): Alarm[] {
  const alarms = alarmsIn(body, 0);
  if (alarms.length <= ALARM_LIMITS.inOneBody) return alarms;
  throw new UserError(`This body has over ${ALARM_LIMITS.inOneBody} alarms. Have the sender send smaller groups.`);
}

function alarmsIn(body: unknown, wraps: number): Alarm[] {
  const data = typeof body === 'string' ? fromJson(body) : body;
  const alarms = known.safeParse(data).data;
  if (alarms) return alarms;
  const inner: unknown[] | undefined = wraps < MAX_WRAPS ? envelope.safeParse(data).data : undefined;
  if (inner) return inner.flatMap((message) => alarmsIn(message, wraps + 1));
  throw new UserError(
    "This is no alarm of CloudWatch, Alertmanager, Grafana or Sentry. Send that system's own JSON body, unchanged. In a repository_dispatch, it goes in `client_payload.alarm`.",
  );
}

function fromJson(text: string): unknown {
  if (text.length > MAX_BODY)
    throw new UserError(`This body is over ${MAX_BODY} characters. Have the sender send smaller groups.`);
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
