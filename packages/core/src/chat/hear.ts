/** What Slipway makes of one message. */
import { type ChatConfig, loginOf } from '../config/chat.ts';
import type { Task } from '../task/record.ts';
import { conversationWith, withoutConversation, withTurn } from './conversation.ts';
import { type Intent, intentOf } from './intent.ts';
import { addressOf, commandFor, isAt, replying } from './letters.ts';
import type { Message } from './message.ts';
import { accepted, declined, offerFor, withoutOffer } from './offers.ts';
import { answering, followerOf, ordering } from './pass-on.ts';
import { type Chats, DAY, HOUR, messageKey, shifted } from './state.ts';

/** Slack may show a message a little after its time. */
export const OVERLAP = 10 * 60_000;
const MAX_ASKS_AN_HOUR = 30;
const MAX_STRANGERS_A_DAY = 20;

export interface Hearing {
  chat: ChatConfig;
  now: string;
  /** The repository's web address. */
  url: string;
  isPrivate: boolean;
  /** The task that `issueMeantBy` names. */
  task: Task | null;
  /** Of the sender. It need only be looked up for a command. */
  mayWrite: boolean;
}

/** Keeps each message that may be for Slipway, once. A stranger's words are never stored. */
export function takingIn(before: Chats, messages: readonly Message[], chat: ChatConfig, now: string): Chats {
  const seen = { ...before.seen };
  const heard = [...before.heard];
  let chats = before;
  for (const message of messages) {
    const { service, sender, direct, mentioned, thread, at } = message;
    const key = messageKey(message);
    const isOld = service === 'slack' && at < shifted(before.readAt, -DAY);
    if (key in seen || isOld || at < before.began) continue;
    if (loginOf(chat, service, sender) === undefined) {
      const stranger = `stranger ${service} ${sender}`;
      const told = Object.keys(seen).filter((key) => key.startsWith('stranger'));
      if (!(direct || mentioned) || message.secondHand || stranger in seen || told.length >= MAX_STRANGERS_A_DAY)
        continue;
      Object.assign(seen, { [key]: at, [stranger]: shifted(now, -DAY) });
      const remedy = `The owner can add your ID, \`${sender}\`, under \`chat.people\` in the config. Then write again.`;
      chats = replying(chats, message, `I take work only from listed people. ${remedy}`, now);
    } else if (direct || mentioned || (service === 'slack' && thread !== null)) {
      seen[key] = at;
      heard.push(message);
    }
  }
  return { ...chats, seen, heard };
}

export function hear(before: Chats, message: Message, hearing: Hearing): Chats {
  const chats = { ...before, heard: before.heard.filter((other) => other !== message) };
  const login = loginOf(hearing.chat, message.service, message.sender);
  if (login === undefined) return chats;
  const intent = intentOf(message);
  if (intent.kind === 'order') return ordering(chats, message, intent, login, hearing);

  const offer = intent.kind === 'yes' || intent.kind === 'no' ? offerFor(chats, message, hearing.isPrivate) : undefined;
  if (offer && intent.kind === 'yes') {
    const agreed = accepted(chats, offer, message, login);
    return offer.kind === 'draft' ? withoutConversation(agreed, message) : agreed;
  }
  // A no to a draft is one more turn, after which the shaper asks what is wrong with it.
  if (offer && offer.kind !== 'draft') return declined(chats, offer, message, hearing.now);

  const isSaid = intent.kind === 'text' || intent.kind === 'yes' || intent.kind === 'no';
  const follower = isSaid ? followerOf(chats, message) : undefined;
  const answered = follower && answering(chats, message, follower, login, hearing);
  if (answered) return answered;
  return message.direct || message.mentioned ? addressed(chats, message, intent, login, hearing.now) : chats;
}

function addressed(chats: Chats, message: Message, intent: Intent, login: string, now: string): Chats {
  const { service, files, thread } = message;
  const reply = (text: string, state = chats): Chats => replying(state, message, text, now);
  if (intent.kind === 'help') return reply(helpFor(message));
  if (intent.kind === 'afresh')
    return reply('We start afresh. What would you like?', withoutConversation(chats, message));
  if (!('text' in intent))
    return conversationWith(chats, message)
      ? withTurn(chats, message, login, now)
      : reply('Nothing here waits for a yes or a no from you.');

  const hasThread = service === 'slack' && thread !== null;
  if (intent.text === '' && files.length === 0 && !hasThread)
    return reply(`I can read text and pictures. ${helpFor(message)}`);
  const ask = { ...message, text: intent.text };
  if (service === 'telegram' && intent.kind === 'text') return withTurn(chats, ask, login, now);
  if (asksOf(chats, login, shifted(now, -HOUR)) >= MAX_ASKS_AN_HOUR)
    return reply(
      `I take ${MAX_ASKS_AN_HOUR} asks an hour from one person, so I have left this one. Send it again later.`,
    );

  const proposal = chats.offers.find(
    ({ kind, chore }) =>
      kind === 'proposal' && isAt(chore.message, message) && chore.message.id === addressOf(message).thread,
  );
  const chore = { kind: 'file' as const, message: ask, login, draft: null, agreed: false, tries: 0 };
  return { ...withoutOffer(chats, proposal), chores: [...chats.chores, chore] };
}

function asksOf({ followers }: Chats, asker: string, since: string): number {
  return followers.filter(({ role, login, at }) => role === 'asker' && login === asker && at > since).length;
}

function helpFor({ service }: Message): string {
  const [approve, retry, stop] = ['approve', 'retry', 'stop'].map((name) => `\`${commandFor(service, name)}\``);
  const asking =
    service === 'slack'
      ? 'Tell me what you want built, mended or explained, and I open an issue for it.'
      : 'Tell me what you want built, mended or explained. I ask what I need to know, and file an issue when you agree. `/new` starts afresh, and `/work` with your ask files it as it is.';
  return `${asking} To steer a task, reply to a message of mine about it with ${approve}, ${retry} or ${stop}.`;
}
