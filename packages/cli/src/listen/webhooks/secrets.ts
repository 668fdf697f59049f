/** The senders that share a secret with the listener. */
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { type Admitted, type Door, jsonIn, Refusal } from './door.ts';

const GRAFANA_MINUTES = 5;

/** Sentry signs the body alone. Its timestamp header is not signed, and so proves nothing. */
export function sentryDoor(secret: string): Door {
  return async ({ headers, bytes }): Promise<Admitted> => {
    const signature = createHmac('sha256', secret).update(bytes).digest('hex');
    if (isSame(headers['sentry-hook-signature'], signature)) return { body: jsonIn(bytes), id: signature };
    throw new Refusal(401, "The signature is wrong. SENTRY_SECRET must be the integration's client secret.");
  };
}

/** Grafana signs a time only if it is given a header for it. Without one, a webhook could be replayed for ever. */
export function grafanaDoor(secret: string): Door {
  return async ({ headers, bytes }): Promise<Admitted> => {
    const time = String(headers['x-grafana-alerting-timestamp']);
    if (!/^\d{1,12}$/.test(time)) {
      throw new Refusal(
        401,
        "There is no time. Set the contact point's timestamp header to X-Grafana-Alerting-Timestamp.",
      );
    }
    const signature = createHmac('sha256', secret).update(`${time}:`).update(bytes).digest('hex');
    if (!isSame(headers['x-grafana-alerting-signature'], signature)) {
      throw new Refusal(401, "The signature is wrong. GRAFANA_SECRET must be the contact point's HMAC secret.");
    }
    if (Math.abs(Date.now() - Number(time) * 1000) > GRAFANA_MINUTES * 60_000) {
      throw new Refusal(401, `The time is more than ${GRAFANA_MINUTES} minutes off. Check both machines' clocks.`);
    }
    return { body: jsonIn(bytes), id: signature };
  };
}

/** Alertmanager cannot sign, and a reminder has the same body as the first webhook. */
export function alertmanagerDoor(secret: string): Door {
  return async ({ headers, bytes }): Promise<Admitted> => {
    if (isSame(passwordIn(headers.authorization ?? ''), secret)) return { body: jsonIn(bytes), id: null };
    throw new Refusal(401, 'The secret is wrong. Send ALERTMANAGER_SECRET as a bearer token or as a basic password.');
  };
}

function passwordIn(authorization: string): string | undefined {
  const [, scheme, credentials = ''] = /^(bearer|basic) +(.*)$/i.exec(authorization) ?? [];
  if (scheme?.toLowerCase() !== 'basic') return credentials;
  return /:(.*)/s.exec(Buffer.from(credentials, 'base64').toString())?.[1];
}

/** Hashing first gives both the same length, so the time shows nothing of either. */
function isSame(given: unknown, wanted: string): boolean {
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(hash(given), hash(wanted));
}
