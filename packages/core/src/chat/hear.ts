/** What Slipway makes of one message. */

import { type ChatConfig, loginOf } from '../config/chat.ts';
import type { Task } from '../task/record.ts';
import { DAY, HOUR } from '../time.ts';
import { conversationWith, withoutConversation, withTurn } from './conversation.ts';
import { type Intent, intentOf } from './intent.ts';
import { commandFor, isAt, replying } from './letters.ts';
import type { Message } from './message.ts';
import { accepted, declined, NOT_THEIRS, offerFor, withoutOffer } from './offers.ts';
import { answering, lastToAsk, ordering } from './pass-on.ts';
import { type Chats, follows, messageKey, shifted, withChore } from './state.ts';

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
      if (!(direct || mentioned) || message.secondHand) continue;
      // Slack brings it again, when its sender may have been listed and have written anew.
      if (service === 'slack') seen[key] = at;
      const stranger = `stranger ${service} ${sender}`;
      const told = Object.keys(seen).filter((key) => key.startsWith('stranger'));
      if (stranger in seen || told.length >= MAX_STRANGERS_A_DAY) continue;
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

  const isWord = intent.kind === 'yes' || intent.kind === 'no' || intent.kind === 'thanks';
  const decided = isWord && deciding(chats, message, intent, login, hearing);
  if (decided) return decided;

  const isSaid = intent.kind === 'text' || intent.kind === 'yes' || intent.kind === 'no';
  const answered = isSaid && answering(chats, message, login, hearing);
  if (answered) return answered;
  if (!message.direct && !message.mentioned) return chats;
  // In a conversation, its words and pictures would go into the draft.
  if (message.secondHand && !hearing.isPrivate) return replying(chats, message, NOT_THEIRS, hearing.now);
  return addressed(chats, message, intent, login, hearing.now);
}

/** For a word that may settle an offer. Returns nothing if it is about something else. */
function deciding(
  chats: Chats,
  message: Message,
  { kind }: Intent,
  login: string,
  hearing: Hearing,
): Chats | undefined {
  const { now, isPrivate } = hearing;
  const { thread, direct, mentioned, text } = message;
  const offer = offerFor(chats, message, isPrivate);
  if (!offer) return undefined;

  // The word may be for another of Slipway's questions.
  const talk = offer.kind !== 'draft' && thread === null ? conversationWith(chats, message) : undefined;
  const isOvertaken = Number(lastToAsk(chats, message)?.asked?.id) > Number(offer.shown);
  if ((talk && follows(talk.last, offer.shown)) || (isOvertaken && thread !== null)) return undefined;
  if (talk || isOvertaken)
    return replying(
      chats,
      message,
      'I have asked more than one thing here. Send that as a reply to the message that it is for.',
      now,
    );

  // In a channel, "ok" and "sure" are mostly said to colleagues.
  const isForUs = direct || mentioned;
  if (kind === 'thanks' && !isForUs) return undefined;
  if (kind === 'thanks' || (kind === 'yes' && !isForUs && !/^\W*y/i.test(text)))
    return replying(chats, message, 'If you want me to go ahead, reply `yes`.', now);
  if (kind === 'yes') {
    const agreed = accepted(chats, offer, message, login);
    return offer.kind === 'draft' ? withoutConversation(agreed, message) : agreed;
  }
  const { message: words } = offer.chore;
  if (offer.kind === 'answer') return addressed(withoutOffer(chats, offer), words, intentOf(words), login, now);
  // A no to a draft is one more turn, after which the shaper asks what is wrong with it.
  return offer.kind === 'draft' ? undefined : declined(chats, offer, message, now);
}

function addressed(chats: Chats, message: Message, intent: Intent, login: string, now: string): Chats {
  const { service, files, thread } = message;
  const reply = (text: string, state = chats): Chats => replying(state, message, text, now);
  if (intent.kind === 'help') return reply(helpFor(message));
  if (intent.kind === 'afresh')
    return reply('We start afresh. What would you like?', withoutConversation(chats, message));
  if (!('text' in intent)) {
    if (conversationWith(chats, message)) return withTurn(chats, message, login, now);
    return intent.kind === 'thanks' ? chats : reply('Nothing here waits for a yes or a no from you.');
  }

  const hasThread = service === 'slack' && thread !== null;
  if (intent.text === '' && files.length === 0 && !hasThread)
    return reply(`I can read text and pictures. ${helpFor(message)}`);
  const ask = { ...message, text: intent.text };
  if (service === 'telegram' && intent.kind === 'text') return withTurn(chats, ask, login, now);
  if (asksOf(chats, login, shifted(now, -HOUR)) >= MAX_ASKS_AN_HOUR)
    return reply(
      `I take ${MAX_ASKS_AN_HOUR} asks an hour from one person, so I have left this one. Send it again later.`,
    );

  const above = chats.offers.find(
    ({ chore }) => service === 'slack' && isAt(chore.message, message) && chore.message.id === (thread ?? message.id),
  );
  // The ask above takes its sender's later words along.
  const isMore =
    above?.kind === 'consent' &&
    above.chore.kind === 'file' &&
    intent.kind === 'text' &&
    !message.mentioned &&
    !message.secondHand;
  if (isMore) return chats;
  const others = above?.kind === 'proposal' ? withoutOffer(chats, above) : chats;
  return withChore(others, { kind: 'file', message: ask, login, draft: null, agreed: false, tries: 0 });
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
