/** What a job brings to the inbox. It is read from the event and never passed as an input, which the log would show. */
import { context } from '@actions/github';
import { ALARM_LIMITS, alarmSchema, type Delivery, hintSchema, UserError } from '@slipway/core';
import { type Control, readNeeds } from '@slipway/github';
import { z } from 'zod';
import { receiveAdvice } from './advice/index.ts';
import { arrivingAlarms } from './alarms/arrival.ts';
import { arrivingLogs } from './alarms/errands.ts';

const MAX_HINTS = 200;

const manualRun = z.object({
  sender: z.object({ login: z.string() }),
  inputs: z.object({ ask: z.string().trim().default(''), relay: z.string().trim().default('') }),
});

/** What `slipway listen` passes on. With nothing in it, it still has the chats read. */
const relaySchema = z.object({
  hints: z.array(hintSchema).max(MAX_HINTS).default([]),
  alarms: z.array(alarmSchema).max(ALARM_LIMITS.inOneBody).default([]),
});

export async function arrival({ run }: Control): Promise<Delivery> {
  const event = context.eventName === 'workflow_dispatch' ? manualRun.safeParse(context.payload).data : undefined;
  if (!event) return arrivingAlarms([]);
  const { ask, relay } = event.inputs;
  const asks = ask === '' ? [] : [{ run: run.id, by: event.sender.login, text: ask, at: new Date().toISOString() }];
  const { hints, alarms } = relayed(relay || '{}');
  const withAlarms = await arrivingAlarms(alarms);
  return (inbox) => ({
    ...withAlarms(inbox),
    asks: [...inbox.asks, ...asks],
    hints: [...inbox.hints, ...hints.map((hint) => ({ ...hint, run: run.id }))].slice(-MAX_HINTS),
  });
}

function relayed(json: string): z.infer<typeof relaySchema> {
  try {
    return relaySchema.parse(JSON.parse(json));
  } catch (cause) {
    throw new UserError('The `relay` input is for `slipway listen`. Leave it empty, and write your ask in `ask`.', {
      cause,
    });
  }
}

/** What the jobs between `receive` and `deliver` have made. */
export async function results(control: Control): Promise<Delivery> {
  const needs = readNeeds();
  const [withLogs, sealed] = [await arrivingLogs(control, needs), await receiveAdvice(control, needs)];
  const advice = sealed === undefined ? [] : [{ run: control.run.id, sealed }];
  return (inbox) => ({ ...withLogs(inbox), advice: [...inbox.advice, ...advice] });
}
