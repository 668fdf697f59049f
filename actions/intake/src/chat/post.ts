/** Empties the outbox in order. A service that fails keeps the rest of its letters for the next run. */
import { ChatError } from '@slipway/chat';
import { type Chats, delivered, inParts, type Letter, type Service, undeliverable, withoutLetter } from '@slipway/core';
import type { Office } from './office.ts';

export async function post(office: Office): Promise<void> {
  const down = new Set<Service>();
  const next = (): Letter | undefined =>
    office.chats.outbox.find(({ to }) => office.services[to.service] && !down.has(to.service));
  for (let letter = next(); letter && !office.isLate(); letter = next()) {
    try {
      office.chats = await send(office, letter);
    } catch (error) {
      office.complain(error);
      if (error instanceof ChatError && error.lasting) office.chats = undeliverable(office.chats, letter);
      else down.add(letter.to.service);
    }
    await office.save();
  }
}

async function send({ services, chats }: Office, letter: Letter): Promise<Chats> {
  const { to, note } = letter;
  const messenger = services[to.service];
  if (!note && to.thread) await services.slack?.check(to.channel, to.thread);
  const [part, ...more] = (note && messenger?.split(note)) ?? [];
  if (!messenger || !part) return withoutLetter(chats, letter);
  return more.length > 0
    ? inParts(chats, letter, [part, ...more])
    : delivered(chats, letter, await messenger.send(to, part));
}
