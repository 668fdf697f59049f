/**
 * CloudWatch's alarms, as SNS delivers them. AWS's `sns-validator` is not used: its pattern for SNS's hosts also fits
 * an S3 bucket's (`sns.s3-us-west-2.amazonaws.com`), and it fetches with no limit on time.
 */
import { type KeyObject, verify, X509Certificate } from 'node:crypto';
import { UserError } from '@slipway/core';
import { z } from 'zod';
import { log } from '../log.ts';
import { Allowance } from '../pace.ts';
import { type Admitted, type Door, jsonIn, Refusal } from './door.ts';

const TOPIC = /^arn:aws(?<china>-cn)?(?:-us-gov)?:sns:(?<region>[a-z]{2}(?:-[a-z]+)+-\d+):\d{12}:[\w-]+$/;
const CERTIFICATE_PATH = /^\/SimpleNotificationService-[\da-f]{1,64}\.pem$/;
/** SNS tries again for an hour at most, with the first try's time. */
const OLDEST_MINUTES = 65;
const TIMEOUT = 5000;
/** Whoever knows a topic's name can make us fetch, before any signature is checked. */
const FETCHES = { burst: 10, interval: 6000 };

/** Its fields are in the order in which they are signed. */
const signedSchema = z.object({
  Message: z.string(),
  MessageId: z.string(),
  Subject: z.string().nullish(),
  SubscribeURL: z.string().optional(),
  Timestamp: z.iso.datetime(),
  Token: z.string().optional(),
  TopicArn: z.string(),
  Type: z.enum(['Notification', 'SubscriptionConfirmation', 'UnsubscribeConfirmation']),
});
const envelopeSchema = signedSchema.extend({
  Signature: z.string(),
  SignatureVersion: z.enum(['1', '2']),
  SigningCertURL: z.string(),
});

export function snsDoor(topics: readonly string[], get: typeof fetch = fetch): Door {
  const origins = new Map(topics.map((topic) => [topic, originOf(topic)]));
  const keys = new Map<string, KeyObject>();
  const fetches = new Allowance(FETCHES);

  async function read(url: string): Promise<string> {
    if (!fetches.take()) throw new Refusal(429, 'SNS has been asked too often. Send it again.');
    const options = { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT) } as const;
    const text = await get(url, options)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (text === null) throw new Refusal(502, 'SNS did not answer the listener. Send it again.');
    return text;
  }

  async function keyAt(url: string, origin: string): Promise<KeyObject> {
    if (!url.startsWith(origin) || !CERTIFICATE_PATH.test(url.slice(origin.length))) {
      throw new Refusal(401, "The certificate is not SNS's own, in the topic's region.");
    }
    const key = keys.get(url) ?? new X509Certificate(await read(url)).publicKey;
    keys.set(url, key);
    return key;
  }

  return async ({ bytes }): Promise<Admitted | null> => {
    const envelope = envelopeSchema.safeParse(jsonIn(bytes)).data;
    if (!envelope) throw new Refusal(401, 'This is no signed SNS message. Turn off raw message delivery.');
    const { Signature, SignatureVersion, SigningCertURL, ...signed } = envelope;
    // SNS signs for every AWS customer, so only the topic says whose message this is.
    const origin = origins.get(signed.TopicArn);
    if (!origin) throw new Refusal(403, 'The topic is not listed in CLOUDWATCH_TOPICS.');
    if (Math.abs(Date.now() - Date.parse(signed.Timestamp)) > OLDEST_MINUTES * 60_000) {
      throw new Refusal(401, `The time is more than ${OLDEST_MINUTES} minutes off. Check the listener's clock.`);
    }

    const text = signedSchema.keyof().options.map((name) => (signed[name] == null ? '' : `${name}\n${signed[name]}\n`));
    const [hash, key] = [SignatureVersion === '1' ? 'sha1' : 'sha256', await keyAt(SigningCertURL, origin)];
    if (!verify(hash, Buffer.from(text.join('')), key, Buffer.from(Signature, 'base64'))) {
      throw new Refusal(401, 'The signature is wrong.');
    }

    if (signed.Type === 'Notification') return { body: signed, id: signed.MessageId };
    if (signed.Type === 'UnsubscribeConfirmation') {
      log(`The subscription to ${signed.TopicArn} has ended.`);
      return null;
    }
    if (!signed.SubscribeURL?.startsWith(`${origin}/`)) throw new Refusal(400, "The address to confirm is not SNS's.");
    await read(signed.SubscribeURL);
    log(`Confirmed the subscription to ${signed.TopicArn}.`);
    return null;
  };
}

function originOf(topic: string): string {
  const { region, china } = TOPIC.exec(topic)?.groups ?? {};
  if (region) return `https://sns.${region}.amazonaws.com${china ? '.cn' : ''}`;
  throw new UserError('CLOUDWATCH_TOPICS takes ARNs of SNS topics, such as arn:aws:sns:eu-west-1:123456789012:alarms.');
}
