/** From a webhook to a run. */
import { createHash } from 'node:crypto';
import { type Alarm, type AlarmSource, parseAlarms, UserError } from '@slipway/core';
import { cleanAlarms } from '@slipway/workspace';
import { Allowance, pause } from '../pace.ts';
import { Recent } from '../recent.ts';
import type { Relay } from '../relay.ts';
import { type Door, type Knock, Refusal } from './door.ts';

/** Only webhooks that got through the door count, so a stranger cannot use up a sender's turns. */
const WEBHOOKS = { burst: 120, interval: 500 };
/** SNS waits 15 seconds for an answer. */
const PATIENCE = 10_000;

/** Resolves, with a sentence for the sender, only when no alarm is left for GitHub to take. Throws a `Refusal`. */
export type Receiver = (knock: Knock) => Promise<string>;

export function receiverFor(source: AlarmSource, door: Door, relay: Pick<Relay, 'pass'>): Receiver {
  const allowance = new Allowance(WEBHOOKS);
  const taken = new Recent();
  /** By the body's hash. A sender's next try waits for the first, which is still kept. */
  const underWay = new Map<string, Promise<void>>();

  async function pass(alarms: Alarm[]): Promise<void> {
    const passing = relay.pass(await cleanAlarms(alarms));
    if (!passing) throw new Refusal(503, 'Too many alarms wait for GitHub. Send it again.');
    await passing;
  }

  return async (knock: Knock): Promise<string> => {
    const admitted = await door(knock);
    if (!admitted) return 'Done.';
    const { body, id } = admitted;
    if (id !== null && taken.has(id)) return 'This was passed on before.';
    if (!allowance.take()) throw new Refusal(429, 'Too many webhooks have come. Send it again.');
    const alarms = alarmsIn(body, source);
    if (alarms.length === 0) return 'There is no alarm in it.';

    const hash = createHash('sha256').update(JSON.stringify(body)).digest('hex');
    const passing = underWay.get(hash) ?? pass(alarms).finally(() => underWay.delete(hash));
    underWay.set(hash, passing);
    const remembered = passing.then(() => {
      if (id !== null) taken.add(id);
    });
    if (await isInTime(remembered)) return 'Passed on.';
    throw new Refusal(503, 'GitHub has not taken it yet. The listener keeps trying, and it is safe to send it again.');
  };
}

function alarmsIn(body: unknown, source: AlarmSource): Alarm[] {
  try {
    const alarms = parseAlarms(body);
    // The config trusts by source, so one sender's secret must not speak for another.
    if (alarms.every((alarm) => alarm.source === source)) return alarms;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  throw new Refusal(422, `The body is not an alarm from ${source}. Send the default body, to its own sender's path.`);
}

async function isInTime(work: Promise<void>): Promise<boolean> {
  const done = new AbortController();
  try {
    return await Promise.race([work.then(() => true), pause(PATIENCE, done.signal).then(() => false)]);
  } finally {
    done.abort();
  }
}
