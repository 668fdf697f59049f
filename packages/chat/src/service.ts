import { type Address, type ChatFile, type Hint, type Message, type Note, UserError } from '@slipway/core';

/** Its message names the cause and the remedy, and holds no token and no chat text. */
export class ChatError extends UserError {
  /** The service will never take this request, so there is no use in sending it again. */
  readonly lasting: boolean;

  constructor(message: string, lasting: boolean) {
    super(message);
    this.lasting = lasting;
  }
}

/** It passes by itself, with nothing to mend. */
export class Outage extends ChatError {
  constructor(message: string) {
    super(message, false);
  }
}

/** Some conversations could not be read this time. `messages` is all that the others hold; ask again from the same time. */
export class PartlyRead extends ChatError {
  readonly #messages: Message[];

  constructor(message: string, messages: Message[]) {
    super(message, false);
    this.#messages = messages;
  }

  /** A getter, so that printing the error prints no chat text. */
  get messages(): Message[] {
    return this.#messages;
  }
}

export interface Account {
  token: string;
  /** Where the API is, if not at the service's own address. */
  url?: string | undefined;
}

export type Sent = Pick<Message, 'channel' | 'id' | 'at'>;

/** Every method throws a `ChatError` if it fails, and gives up within seconds. */
export interface Messenger {
  /** The note in parts, each of which fits into one message. */
  split(note: Note): Note[];
  /** Sends one part. Returns where it went, which for a Slack member ID is their direct channel. */
  send(to: Address, part: Note): Promise<Sent>;
}

export interface Chat extends Messenger {
  download(file: ChatFile): Promise<Buffer>;
}

export interface Slack extends Chat {
  /**
   * What others have written after `since` wherever the app is a member, replies included, and all that the hinted
   * threads hold. Oldest first. Throws `PartlyRead` if a fault hides some of it. Past 50 conversations or threads it
   * takes a minute for each 50 more, which is Slack's rate.
   */
  read(since: string, hints: readonly Hint[]): Promise<Message[]>;
  /** What others have written in a thread, oldest first. */
  thread(channel: string, thread: string): Promise<Message[]>;
  /** Puts a check mark on a message. */
  check(channel: string, id: string): Promise<void>;
}

export interface Telegram extends Chat {
  /** The oldest messages that wait. They come again until `confirm` is called. `more` says that others may follow. */
  read(): Promise<{ messages: Message[]; more: boolean; confirm(): Promise<void> }>;
}
