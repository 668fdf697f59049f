/** Nothing that an agent has worded, and nothing bound for a public repository, is filed before a person's yes. */
import { addressOf, isAt, noteOf, posting, replying } from './letters.ts';
import type { Message, Note } from './message.ts';
import { type Chats, type Chore, follows, messageKey, type Offer, withChore } from './state.ts';

const MAX_OFFERS = 500;
const IN_THREAD = 'your own messages in this thread';
const AS_SENT = 'this message (an edit no longer changes it)';
export const NOT_THEIRS =
  'The repository is public, so I put no forwarded message on GitHub. Say it in your own words.';
export const IS_PUBLIC = 'The repository is public, so anyone can then read';

export function offering(chats: Chats, offer: Omit<Offer, 'shown'>, note: Note): Chats {
  const { message } = offer.chore;
  const offers = [...chats.offers, { ...offer, shown: null }].slice(-MAX_OFFERS);
  return posting({ ...chats, offers }, { to: addressOf(message), note, offer: messageKey(message), at: offer.at });
}

/** The one gate between a chat and a public repository: each chore with words in it first becomes an offer. */
export function askingConsent(before: Chats, isPrivate: boolean, now: string): Chats {
  const isSafe = (chore: Chore): boolean => isPrivate || isBareCommand(chore) || (chore.agreed && !isForwarded(chore));
  let chats = { ...before, chores: before.chores.filter(isSafe) };
  for (const chore of before.chores.filter((one) => !isSafe(one))) {
    const { message } = chore;
    chats = isForwarded(chore)
      ? replying(chats, message, NOT_THEIRS, now)
      : offering(chats, { kind: 'consent', chore, sender: message.sender, warns: true, at: now }, consentNote(chore));
  }
  return chats;
}

/** Nobody can agree for another. A draft is read and agreed to as a whole. */
function isForwarded(chore: Chore): boolean {
  return chore.message.secondHand && !(chore.kind === 'file' && chore.draft);
}

function isBareCommand({ kind, message }: Chore): boolean {
  return kind === 'pass-on' && message.text === '' && message.files.length === 0;
}

function consentNote(chore: Chore): Note {
  const filed = chore.kind === 'file' && (chore.draft ? 'the draft' : chore.message.service === 'slack' && IN_THREAD);
  return noteOf(
    `Shall I put this on GitHub? ${IS_PUBLIC} ${filed || AS_SENT}, any pictures, and what you answer later. Reply \`yes\` or \`no\`.`,
  );
}

/** The offer that a yes or a no answers: the one that it replies to, or else the sender's newest in that chat. */
export function offerFor({ offers }: Chats, message: Message, isPrivate: boolean): Offer | undefined {
  const { service, thread, direct, sender } = message;
  const isMeant = (offer: Offer): boolean => {
    if (thread === null) return direct || service === 'telegram';
    return thread === (service === 'slack' ? addressOf(offer.chore.message).thread : offer.shown);
  };
  return offers.findLast(
    (offer) =>
      isAt(offer.chore.message, message) &&
      (offer.sender === null ? isPrivate : offer.sender === sender) &&
      follows(message, offer.shown) &&
      isMeant(offer),
  );
}

export function accepted(chats: Chats, offer: Offer, yes: Message, login: string): Chats {
  const { chore } = offer;
  // A proposal is the ask of whoever accepts it, with the thread as it then stands.
  const message = offer.kind === 'proposal' ? { ...yes, text: chore.message.text, files: [] } : chore.message;
  const consent = offer.warns && { agreed: true, agreedIn: yes.id };
  return withChore(withoutOffer(chats, offer), { ...chore, ...consent, message, login });
}

export function declined(chats: Chats, offer: Offer, no: Message, now: string): Chats {
  return replying(withoutOffer(chats, offer), no, 'All right. It stays here.', now);
}

export function withoutOffer(chats: Chats, gone: Offer | undefined): Chats {
  const key = gone && messageKey(gone.chore.message);
  return {
    ...chats,
    offers: chats.offers.filter((offer) => offer !== gone),
    outbox: chats.outbox.filter(({ offer }) => offer === undefined || offer !== key),
  };
}
