/** The conversations that wait for a reply, and the sweep for untagged asks, go to the run's agents as one errand. */
import {
  type Advice,
  type Conversation,
  type Errand,
  HOUR,
  latest,
  messageKey,
  SEE_THE_LOG,
  scoutIsDue,
  scoutsFrom,
  shifted,
  untaggedAmong,
  waitingConversations,
  withAdvice,
} from '@slipway/core';
import { isAlive, pictureTypeOf } from '@slipway/github';
import { redactAll } from '@slipway/workspace';
import { BUSY, closeErrand, sendErrand } from '../advice/index.ts';
import { attachmentsOf } from './attachments.ts';
import { clock, type Office } from './office.ts';

/** A job would wait a day for a runner that is offline, and nobody would be told. */
const PATIENCE = HOUR;
const OFFLINE = 'No runner has finished my job within an hour. See that the one for agents is online.';

function failed(failure: string | null): Advice {
  return { replies: [], proposals: null, failure };
}

export async function takeAdvice(office: Office): Promise<void> {
  const { inbox, control, seal, chat, isPrivate } = office;
  const { errand } = office.chats;
  const { advice: arrived } = inbox.current;
  if (errand) {
    const result = arrived.find(({ run }) => run === errand.run);
    const isOverdue = errand.at < shifted(clock(), -PATIENCE);
    const isOut = !result && !isOverdue && (await isAlive(control, errand.run));
    // A run that has only just ended has left its advice in an inbox newer than this one.
    if (!result && !isOut) await inbox.update((newest) => newest);
    const sealed = inbox.current.advice.find(({ run }) => run === errand.run)?.sealed ?? null;
    if (!isOut) {
      const advice = (await closeErrand(office, seal, sealed)) ?? failed(isOverdue ? OFFLINE : null);
      office.chats = withAdvice(office.chats, advice, chat, isPrivate, clock());
      await office.save();
    }
  }
  const isUsed = ({ run }: { run: number }): boolean => run !== office.chats.errand?.run;
  if (inbox.current.advice.some(isUsed))
    await inbox.update((newest) => ({ ...newest, advice: newest.advice.filter((one) => !isUsed(one)) }));
}

export async function sendAgents(office: Office): Promise<void> {
  const { control, seal, chat, isPrivate, services } = office;
  const now = clock();
  const waiting = waitingConversations(office.chats);
  const scouts = services.slack !== undefined && scoutIsDue(office.chats, chat, now);
  if (office.chats.errand || (waiting.length === 0 && !scouts)) return;
  if (!office.hasRunners) return waiting.length > 0 ? office.wantRun() : undefined;

  // Slack's outage holds up no conversation on Telegram.
  const read = scouts
    ? await services.slack?.read(scoutsFrom(office.chats, now), []).catch(office.complain)
    : undefined;
  const untagged = untaggedAmong(read ?? [], office.chats, chat, isPrivate, now);
  const chats = read
    ? {
        ...office.chats,
        scoutedAt: latest(
          now,
          read.map(({ at }) => at),
        ),
      }
    : office.chats;
  if (waiting.length === 0 && untagged.length === 0) {
    office.chats = chats;
    return;
  }
  const errand: Errand = {
    conversations: await Promise.all(waiting.map((conversation) => briefOf(office, conversation))),
    untagged: await redactAll(untagged.map((message) => ({ key: messageKey(message), text: message.text }))),
  };
  const refusal = await sendErrand(office, seal, errand).catch((error: unknown) => {
    // Nobody waits for the sweep, so the next run tries it again.
    if (waiting.length === 0) throw error;
    office.complain(error);
    return SEE_THE_LOG;
  });
  if (refusal === BUSY) return;
  const keys = errand.conversations.map(({ key }) => key);
  const sent = { ...chats, errand: { run: control.run.id, at: now, keys, untagged } };
  office.chats = refusal === null ? sent : withAdvice(sent, failed(refusal), chat, isPrivate, now);
}

async function briefOf(office: Office, { last, turns, files }: Conversation): Promise<Errand['conversations'][number]> {
  const images: Errand['conversations'][number]['images'] = [];
  for (const attachment of await attachmentsOf(office, last.service, files, Number.POSITIVE_INFINITY)) {
    const type = 'content' in attachment && (await pictureTypeOf(attachment.content));
    if (type) images.push({ type, base64: attachment.content.toString('base64') });
  }
  return { key: messageKey(last), turns: await redactAll(turns), images };
}
