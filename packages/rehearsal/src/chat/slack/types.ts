import type { StandIn, Upload } from '../types.ts';

export interface SlackChannel {
  id: string;
  type: 'public_channel' | 'private_channel' | 'mpim' | 'im';
  name: string;
  /** The app is in it. */
  member: boolean;
  archived: boolean;
  /** The person at the other end of an `im`. */
  user?: string;
}

export interface SlackFile extends Required<Upload> {
  id: string;
}

export interface SlackMessage {
  channel: string;
  ts: string;
  /** The `ts` of the message that it replies to. */
  thread: string | null;
  user: string;
  /** The app posted it. */
  own: boolean;
  /** As the API gives it, with Slack's markup. */
  text: string;
  /** As a person sees it, blocks included. A link is `label (address)`. */
  shown: string;
  /** Whom it notified: member and group IDs, `channel`, `here` or `everyone`. */
  pinged: string[];
  /** The names of those that the app has added. */
  reactions: string[];
  files: SlackFile[];
  /** Its other fields in the API, such as `blocks`, `subtype`, `bot_id` and `edited`. */
  extra: Record<string, unknown>;
}

export interface SlackWriting {
  /** A member ID. */
  user: string;
  /** As typed. Slack escapes it, and marks its links. */
  text: string;
  /** `text` is already in Slack's markup. */
  raw?: boolean;
  /** Starts with a mention of the app. */
  mention?: boolean;
  /** Defaults to the stand-in's `channel`. */
  channel?: string;
  /** Goes to the person's direct channel with the app. */
  direct?: boolean;
  /** Replies in that message's thread, wherever it is. */
  thread?: Pick<SlackMessage, 'channel' | 'ts'>;
  files?: readonly Upload[];
  /** Laid over the message: `{ bot_id }` for another program's, `{ subtype }`, `{ attachments }` for a forward. */
  extra?: Record<string, unknown>;
  /** In milliseconds. Defaults to now. */
  at?: number;
  /** No event goes to a listener, as if it had been lost. */
  silent?: boolean;
}

export interface SlackEnvelope {
  id: string;
  eventId: string;
  type: 'message' | 'app_mention';
  channel: string;
  ts: string;
  attempt: number;
  acknowledged: boolean;
}

export interface SlackStandIn extends StandIn {
  appToken: string;
  /** The app's own member ID. */
  botUser: string;
  /** A public channel that the app is in from the start. */
  channel: string;
  /** The bot token's. Add and delete as you like. */
  readonly scopes: Set<string>;
  /** Change one to archive it, or to take the app out of it. */
  readonly channels: readonly SlackChannel[];
  /** People's and the app's, oldest first. */
  readonly messages: readonly SlackMessage[];
  /** The most items on one page, whatever the client asks for. */
  pageSize: number;
  /** By default a public one that the app is in. Returns its ID. */
  addChannel(channel: Pick<SlackChannel, 'name'> & Partial<Pick<SlackChannel, 'type' | 'member'>>): string;
  /** A member ID is unknown until it is added, or writes. */
  addUser(id: string, name?: string): void;
  write(writing: SlackWriting): SlackMessage;
  /** `text` is in Slack's markup. */
  edit(message: SlackMessage, text: string): void;
  remove(message: SlackMessage): void;

  /** How many Socket Mode connections are open. An event that finds none is lost. */
  readonly connections: number;
  /** All that have been sent. One that is not acknowledged in three seconds is sent again, up to three times. */
  readonly envelopes: readonly SlackEnvelope[];
  /** Sends a message's events again, as a retry under new event IDs. */
  redeliver(message: SlackMessage): void;
  /** Tells every listener to reconnect, and closes its connection. `drop` breaks it without a word. */
  disconnect(reason?: 'refresh_requested' | 'warning' | 'link_disabled' | 'drop'): void;
}
