/** The outbox. A letter stays in it until its service has taken it, so an outage only makes it late. */
import type { Service } from '../config/chat.ts';
import { withoutControls } from '../text/log.ts';
import type { Address, Message, Note, Piece } from './message.ts';
import { type Chats, type Follower, type Letter, messageKey } from './state.ts';

const MAX_OUTBOX = 1000;
const MAX_ANCHORS = 50;

export const SEE_THE_LOG = "The intake workflow's log says why.";

/** Plain text, in which backticks mark code. */
export function noteOf(text: string): Note {
  const parts = withoutControls(text).split(/`([^`\n]+)`/);
  return parts.map((part, index): Piece => (index % 2 === 1 ? { code: part } : part)).filter((piece) => piece !== '');
}

export function issueLink(url: string, issue: number): Piece {
  return { link: `${url}/issues/${issue}`, label: `#${issue}` };
}

/** Slack would not send a message that begins with a slash. */
export function commandFor(service: Service, name: string): string {
  return service === 'slack' ? name : `/${name}`;
}

export function addressOf({ service, channel, id, thread }: Message): Address {
  return { service, channel, thread: service === 'slack' ? (thread ?? id) : id };
}

export function posting(chats: Chats, letter: Letter): Chats {
  return { ...chats, outbox: [...chats.outbox, letter].slice(-MAX_OUTBOX) };
}

export function replying(chats: Chats, message: Message, note: Note | string, now: string): Chats {
  return posting(chats, { to: addressOf(message), note: typeof note === 'string' ? noteOf(note) : note, at: now });
}

export function inParts(chats: Chats, letter: Letter, parts: readonly Note[]): Chats {
  const { handOver: _handOver, offer: _offer, ...early } = letter;
  const letters = parts.map((note, index): Letter => ({ ...(index === parts.length - 1 ? letter : early), note }));
  return { ...chats, outbox: chats.outbox.flatMap((other) => (other === letter ? letters : other)) };
}

export function withoutLetter(chats: Chats, letter: Letter): Chats {
  return { ...chats, outbox: chats.outbox.filter((other) => other !== letter) };
}

/** A task must not wait for somebody who was never told. With its follower forgotten, the next run tells the owner. */
export function undeliverable(before: Chats, letter: Letter): Chats {
  const { about, handOver } = letter;
  const followers = before.followers.filter(
    ({ issue, role }) => !handOver || issue !== about?.issue || role !== about.role,
  );
  return { ...withoutLetter(before, letter), followers };
}

export function delivered(before: Chats, letter: Letter, { channel, id }: Pick<Message, 'channel' | 'id'>): Chats {
  const { about, handOver, to } = letter;
  const chats = withoutLetter(before, letter);
  const offers = chats.offers.map((offer) =>
    messageKey(offer.chore.message) === letter.offer ? { ...offer, shown: id } : offer,
  );
  // A reply on Slack names only the first message of its thread.
  const anchor = to.service === 'slack' && to.thread ? [] : [id];
  return changingFollower({ ...chats, offers }, about, (follower) => ({
    ...follower,
    to: { ...follower.to, channel },
    anchors: [...follower.anchors, ...anchor].slice(-MAX_ANCHORS),
    asked: handOver ? { handOver, id } : follower.asked,
  }));
}

export function changingFollower(
  chats: Chats,
  which: Letter['about'],
  change: (follower: Follower) => Follower,
): Chats {
  const followers = chats.followers.map((follower) =>
    follower.issue === which?.issue && follower.role === which.role ? change(follower) : follower,
  );
  return { ...chats, followers };
}

export function isAt(
  place: Pick<Address, 'service' | 'channel'>,
  other: Pick<Address, 'service' | 'channel'>,
): boolean {
  return place.service === other.service && place.channel === other.channel;
}
