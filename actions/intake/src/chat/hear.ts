/** Takes the messages in turn. What one has asked for is done before the next is read, which may be a reply to it. */
import { ChatError } from '@slipway/chat';
import {
  afterFailure,
  afterFiling,
  afterPassingOn,
  askingConsent,
  type Chats,
  type Chore,
  commentOf,
  hear,
  intentOf,
  issueMeantBy,
  loginOf,
  type Message,
  messageKey,
  type Task,
  UserError,
  wordingOf,
} from '@slipway/core';
import { fileAsk, mayWrite, passOn, readRelatives } from '@slipway/github';
import { attachmentsOf } from './attachments.ts';
import { clock, type Office } from './office.ts';

export async function hearAll(office: Office): Promise<void> {
  const { control, chat, isPrivate } = office;
  const failed = new Set<string>();
  while (!office.isLate()) {
    office.chats = askingConsent(office.chats, isPrivate, clock());
    const chore = office.chats.chores.find((one) => !failed.has(lineOf(one)));
    const [message] = office.chats.heard;
    if (chore) {
      await office.save();
      office.chats = await carryOut(office, chore).catch((error: unknown) => {
        office.complain(error);
        failed.add(lineOf(chore));
        return afterFailure(office.chats, chore, clock());
      });
    } else if (message) {
      const task = await taskOf(office, issueMeantBy(office.chats, message));
      const login = intentOf(message).kind === 'order' && task && loginOf(chat, message.service, message.sender);
      const known = { task, mayWrite: login ? await mayWrite(control, login) : false };
      office.chats = hear(office.chats, message, { ...known, chat, isPrivate, url: control.url, now: clock() });
    } else return;
  }
}

/** What is said to one task keeps its order, or a late `retry` would undo a `stop`. */
function lineOf(chore: Chore): string {
  return chore.kind === 'pass-on' ? `#${chore.issue}` : messageKey(chore.message);
}

async function taskOf({ control }: Office, issue: number | null): Promise<Task | null> {
  return issue === null ? null : ((await readRelatives(control.git, [issue])).get(issue)?.task ?? null);
}

async function carryOut(office: Office, chore: Chore): Promise<Chats> {
  const { control, chat, isPrivate, chats } = office;
  const { message, login, tries } = chore;
  const { service: via, at } = message;
  const key = messageKey(message);

  if (chore.kind === 'pass-on') {
    const task = await taskOf(office, chore.issue);
    if (!task) throw new UserError(`#${chore.issue} is no task any more, so a message for it cannot be passed on.`);
    const attachments = await attachmentsOf(office, via, message.files, tries);
    await passOn(control, chore.issue, { key, author: login, via, body: commentOf(chore), at, attachments });
    return afterPassingOn(chats, chore, task, control.url, clock());
  }

  const { title, body, files, added } = wordingOf(chore, await threadOf(office, message), chat, isPrivate);
  const attachments = await attachmentsOf(office, via, files, tries);
  const source = { kind: 'chat' as const, via };
  const issue = await fileAsk(control, { key, since: at, title, body, by: login, source, attachments });
  return afterFiling(chats, chore, issue, added, control.url, clock());
}

/** A thread that has been deleted leaves the ask as it was heard. */
async function threadOf(
  { services: { slack } }: Office,
  { service, channel, thread, id }: Message,
): Promise<Message[]> {
  if (service !== 'slack' || !slack) return [];
  return slack
    .thread(channel, thread ?? id)
    .catch((error: unknown) => (error instanceof ChatError && error.lasting ? [] : Promise.reject(error)));
}
