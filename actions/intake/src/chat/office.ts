/** The chat services, and what intake remembers of them. */
import { getInput, warning } from '@actions/core';
import { type Messenger, openNtfy, openSlack, openTelegram, type Slack, type Telegram } from '@slipway/chat';
import {
  CHATS_FILE,
  CHATS_REF,
  type ChatConfig,
  type Chats,
  chatsOf,
  newChats,
  parseChats,
  UserError,
} from '@slipway/core';
import { shelfAt } from '@slipway/github';
import { type Seal, sealWith } from '@slipway/workspace';
import type { Desk } from '../desk.ts';

export interface Services {
  slack?: Slack;
  telegram?: Telegram;
  ntfy?: Messenger;
}

export interface Office extends Desk {
  chat: ChatConfig;
  services: Services;
  seal: Seal;
  isPrivate: boolean;
  chats: Chats;
  /** Stores `chats`. It is called before anything is done that must not be done twice, and after. */
  save(): Promise<void>;
}

export function clock(): string {
  return new Date().toISOString();
}

export async function openOffice(desk: Desk, chat: ChatConfig): Promise<Office> {
  const { git, api, repo } = desk.control;
  const seal = sealWith(getInput('chat-key'));
  const shelf = shelfAt(git, CHATS_REF, CHATS_FILE);
  const [sealed, { data: repository }] = await Promise.all([shelf.read(), api.repos.get(repo)]);
  const chats = sealed === null ? newChats(clock()) : parseChats(seal.open(sealed));
  let stored = '';
  const office: Office = {
    ...desk,
    chat,
    seal,
    chats,
    services: servicesFor(desk, chat),
    isPrivate: repository.private,
    async save(): Promise<void> {
      const json = JSON.stringify(office.chats);
      if (json === stored) return;
      const refusal = await shelf.write(seal.close(office.chats));
      if (refusal !== null) throw new UserError(`Slipway could not write ${CHATS_REF}. ${refusal}`);
      stored = json;
    },
  };
  return office;
}

/** A service whose secret is missing holds up no other. */
function servicesFor({ complain }: Desk, chat: ChatConfig): Services {
  const used = new Set([...chatsOf(chat), chat.notify]);
  const secretFor = (service: keyof Services, input: string, secret: string): string => {
    const value = used.has(service) ? getInput(input) : '';
    if (used.has(service) && !value)
      complain(new UserError(`The config's \`chat\` uses ${service}, but the secret ${secret} is not set. Add it.`));
    return value;
  };
  const slack = secretFor('slack', 'slack-token', 'SLACK_BOT_TOKEN');
  const telegram = secretFor('telegram', 'telegram-token', 'TELEGRAM_BOT_TOKEN');
  const ntfy = secretFor('ntfy', 'ntfy-url', 'NTFY_URL');
  const optional = (input: string): string | undefined => getInput(input) || undefined;
  return {
    ...(slack && { slack: openSlack({ token: slack, url: optional('slack-url'), warn: warning }) }),
    ...(telegram && { telegram: openTelegram({ token: telegram, url: optional('telegram-url') }) }),
    ...(ntfy && { ntfy: openNtfy({ url: ntfy, token: optional('ntfy-token') }) }),
  };
}
