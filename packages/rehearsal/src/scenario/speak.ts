/** What the people in a scenario write in the chats. */
import { hash } from 'node:crypto';
import { basename, posix } from 'node:path';
import { type ChatConfig, type ChatName, CONFIG_PATH, chatsOf, UserError } from '@slipway/core';
import type { Upload } from '../chat/index.ts';
import type { GitHub } from '../github/index.ts';
import { gitBytes, gitIn } from '../rehearsal/bare.ts';
import type { ChatStandIns } from '../rehearsal/types.ts';
import type { SlackStep, Step, TelegramStep } from './schema.ts';

const EXAMPLE_IDS = { slack: 'U012AB3CD', telegram: '123456789' };

export class Speakers {
  readonly #github: GitHub;
  readonly #chats: ChatStandIns;
  /** The Slack steps' messages, by their text. */
  readonly #written = new Map<string, { channel: string; ts: string }>();

  constructor(github: GitHub, chats: ChatStandIns) {
    this.#github = github;
    this.#chats = chats;
  }

  slack(chat: ChatConfig | undefined, { text, by, direct, thread, mention, pictures }: SlackStep): void {
    const earlier = thread === undefined ? undefined : this.#written.get(thread);
    if (thread !== undefined && !earlier) throw new UserError(`No \`slack\` step has written "${thread}" to reply to.`);
    const message = this.#chats.slack.write({
      user: senderOf(chat, 'slack', by),
      text,
      direct,
      thread: earlier,
      mention: mention ?? (!direct && !earlier),
      files: this.#read(pictures),
    });
    this.#written.set(text, message);
  }

  /** Several pictures are an album: one message each, with the words on the first. */
  telegram(chat: ChatConfig | undefined, { text, by, pictures }: TelegramStep): void {
    const { telegram } = this.#chats;
    const user = senderOf(chat, 'telegram', by);
    const [first, ...others] = this.#read(pictures);
    const extra = others.length > 0 ? { media_group_id: String(telegram.messages.length + 1) } : {};
    telegram.write({ user, text, photo: first, extra });
    for (const photo of others) telegram.write({ user, text: '', photo, extra });
  }

  #read(paths: readonly string[] = []): Upload[] {
    const { gitDir, defaultBranch } = this.#github.repository;
    if (paths.length === 0) return [];
    const files = gitIn(gitDir, 'ls-tree', '-rz', '--name-only', `refs/heads/${defaultBranch}`).split('\0');
    return paths.map((written) => {
      const path = posix.normalize(written);
      if (!files.includes(path))
        throw new UserError(
          `The repository has no file ${written}. Commit the picture, and give its path from the root.`,
        );
      return {
        name: basename(path),
        content: gitBytes(gitDir, 'cat-file', 'blob', `refs/heads/${defaultBranch}:${path}`),
      };
    });
  }
}

/** Throws for the first chat step that the config leaves without a sender. */
export function checkSenders(steps: readonly Step[], chat: ChatConfig | undefined): void {
  for (const { slack, telegram } of steps) {
    if (slack) senderOf(chat, 'slack', slack.by);
    if (telegram) senderOf(chat, 'telegram', telegram.by);
  }
}

function senderOf(chat: ChatConfig | undefined, service: ChatName, by = 'maintainer'): string {
  if (!chat || !chatsOf(chat).includes(service)) {
    const example = `chat: { people: { octocat: { ${service}: ${EXAMPLE_IDS[service]} } } }`;
    throw new UserError(
      `The scenario has a \`${service}\` step, but ${CONFIG_PATH} lists nobody with a \`${service}\` ID. Add one, as in \`${example}\`, and commit it.`,
    );
  }
  const isListed = Object.hasOwn(chat.people, by);
  if (!isListed && by !== 'maintainer') return strangerId(service, by);
  const login = isListed ? by : chat.owner;
  const id = chat.people[login]?.[service];
  if (id) return id;
  throw new UserError(
    `A \`${service}\` step is written by ${login}, who has no \`${service}\` ID under \`chat.people\`. Add one there, or name somebody else in \`by\`.`,
  );
}

function strangerId(service: ChatName, name: string): string {
  const digits = hash('sha256', name).slice(0, 10);
  return service === 'slack' ? `U${digits.toUpperCase()}` : String(1e13 + Number.parseInt(digits, 16));
}
