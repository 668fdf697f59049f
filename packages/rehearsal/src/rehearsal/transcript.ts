import { type ChatConfig, type ChatName, loginOf } from '@slipway/core';
import type { SlackMessage, SlackStandIn, TelegramStandIn } from '../chat/index.ts';
import type { ChatPost, ChatStandIns, Conversation } from './types.ts';

type Namer = (service: ChatName, id: string | number) => string;

/** All that was said in the chats, by where it was said. */
export function transcriptOf({ slack, telegram, ntfy }: ChatStandIns, chat: ChatConfig | undefined): Conversation[] {
  const nameOf: Namer = (service, id) => (chat && loginOf(chat, service, String(id))) ?? 'a stranger';
  const notices = ntfy.messages.map(({ title, text }) => post(null, title ? `${title}\n${text}` : text));
  const all = [...onSlack(slack, nameOf), ...onTelegram(telegram, nameOf), { place: 'ntfy', posts: notices }];
  return all.filter(({ posts }) => posts.length > 0);
}

function onSlack({ channels, messages }: SlackStandIn, nameOf: Namer): Conversation[] {
  const postOf = ({ own, user, shown, thread, files, reactions }: SlackMessage): ChatPost => ({
    ...post(own ? null : nameOf('slack', user), shown),
    inThread: thread !== null,
    files: files.map(({ name }) => name),
    reactions,
  });
  return channels.map(({ id, name, user }) => {
    const here = messages.filter(({ channel }) => channel === id);
    const threads = Map.groupBy(here, ({ thread, ts }) => thread ?? ts);
    const place = user ? `Slack, with ${nameOf('slack', user)}` : `Slack, #${name}`;
    return { place, posts: [...threads.values()].flat().map(postOf) };
  });
}

function onTelegram({ messages }: TelegramStandIn, nameOf: Namer): Conversation[] {
  return [...Map.groupBy(messages, ({ chat }) => chat)].map(([chat, here]) => ({
    place: chat > 0 ? `Telegram, with ${nameOf('telegram', chat)}` : 'Telegram, in a group',
    posts: here.map(({ own, user, shown, file }) => ({
      ...post(own ? null : nameOf('telegram', user), shown),
      files: file ? [file.name] : [],
    })),
  }));
}

function post(person: string | null, text: string): ChatPost {
  return { person, text, inThread: false, files: [], reactions: [] };
}
