/** What comes from a chat and what goes to one, in no service's own terms. */
import { z } from 'zod';
import { CHATS, SERVICES } from '../config/chat.ts';

export const addressSchema = z.object({
  service: z.enum(SERVICES),
  /** Slack's channel or member ID, or Telegram's chat ID. Empty for ntfy. */
  channel: z.string(),
  /** The message to reply to. On Slack it is the first of its thread. */
  thread: z.string().nullable(),
});
export type Address = z.infer<typeof addressSchema>;

/** `id` is what the service's `download` takes. */
export const fileSchema = z.object({ id: z.string(), name: z.string() });
export type ChatFile = z.infer<typeof fileSchema>;

export const messageSchema = z.object({
  service: z.enum(CHATS),
  channel: z.string(),
  /** Slack's `ts`, or Telegram's message ID. With the channel it names the message, however often it is delivered. */
  id: z.string(),
  /** On Slack the first message of its thread, and on Telegram the one that it replies to. Null if it is no reply. */
  thread: z.string().nullable(),
  /** The service's ID for the sender. */
  sender: z.string(),
  /** A program sent it, or somebody forwarded it, so the words are not the sender's own. */
  secondHand: z.boolean(),
  /** By the service's clock, as an ISO time. */
  at: z.string(),
  editedAt: z.string().nullable(),
  /** As it was typed, without the mention of Slipway. */
  text: z.string(),
  /** Its pictures. */
  files: z.array(fileSchema),
  /** It is in a chat between the sender and Slipway alone. */
  direct: z.boolean(),
  /** It names Slipway. On Telegram, so does a command or a reply to Slipway. */
  mentioned: z.boolean(),
});
export type Message = z.infer<typeof messageSchema>;

/** No piece is ever read as markup. Only `link` is Slipway's own, and must be an http or https address. */
const pieceSchema = z.union([
  z.string(),
  z.object({ bold: z.string() }),
  z.object({ code: z.string() }),
  z.object({ link: z.string(), label: z.string() }),
]);
export type Piece = z.infer<typeof pieceSchema>;

/** A message of Slipway's, of any length. */
export const noteSchema = z.array(pieceSchema);
export type Note = z.infer<typeof noteSchema>;

/** A Slack thread in which `slipway listen` has seen a message. It says where to look, and nothing else. */
export const hintSchema = z.object({
  channel: z.string().regex(/^[A-Z\d]{2,30}$/),
  thread: z.string().regex(/^\d{1,12}\.\d{6}$/),
});
export type Hint = z.infer<typeof hintSchema>;
