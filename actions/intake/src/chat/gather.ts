/** A message is stored before its service is told to forget it, so a job may die at any point. */
import { PartlyRead, type Slack, type Telegram } from '@slipway/chat';
import { chatsOf, DAY, latest, OVERLAP, shifted, takingIn } from '@slipway/core';
import { clock, type Office } from './office.ts';

/** Of a hundred updates each. */
const MAX_BATCHES = 10;

export async function gather(office: Office): Promise<void> {
  const { slack, telegram } = office.services;
  // Once Slack is added, it is read as far back as by the very first run.
  if (!chatsOf(office.chat).includes('slack'))
    office.chats = { ...office.chats, readAt: latest(office.chats.readAt, [shifted(clock(), -DAY)]) };
  if (slack) await fromSlack(office, slack).catch(office.complain);
  if (telegram) await fromTelegram(office, telegram).catch(office.complain);
}

async function fromSlack(office: Office, slack: Slack): Promise<void> {
  const { inbox, chat } = office;
  const [now, { hints }] = [clock(), inbox.current];
  const messages = await slack.read(shifted(office.chats.readAt, -OVERLAP), hints).catch((error: unknown) => {
    // `readAt` stays, so that what a fault has hidden is found once it is mended.
    if (error instanceof PartlyRead) office.chats = takingIn(office.chats, error.messages, chat, now);
    throw error;
  });
  office.chats = { ...takingIn(office.chats, messages, chat, now), readAt: now };
  await office.save();
  const read = new Set(hints.map(({ run }) => run));
  if (read.size > 0)
    await inbox.update((newest) => ({ ...newest, hints: newest.hints.filter(({ run }) => !read.has(run)) }));
}

async function fromTelegram(office: Office, telegram: Telegram): Promise<void> {
  for (let batch = 0; batch < MAX_BATCHES; batch += 1) {
    const { messages, more, confirm } = await telegram.read();
    office.chats = takingIn(office.chats, messages, office.chat, clock());
    await office.save();
    await confirm();
    if (!more) return;
  }
}
