/** A chat whose people write, and whose letters are delivered, in order. */
import {
  afterFiling,
  askingConsent,
  type Chats,
  delivered,
  type Hearing,
  type Hold,
  hear,
  issueMeantBy,
  type Message,
  messageKey,
  type Note,
  newChats,
  type Task,
  takingIn,
  waitingConversations,
  withAdvice,
  withNews,
} from '../../src/index.ts';
import { configWith, facts } from './facts.ts';
import { freshTask, minute } from './tasks.ts';

export const URL = 'https://example.test/owner/app';
export const PEOPLE = 'people: { owner: { slack: UOWNER, telegram: 11 }, mate: { slack: UMATE, telegram: 22 } }';
export const chatWith = (yaml = '') => the(configWith(`chat: { ${PEOPLE}, ${yaml} }`).chat);

export function the<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Error('It is missing.');
  return thing;
}

export const textOf = (note: Note | null) =>
  note?.map((piece) => (typeof piece === 'string' ? piece : Object.values(piece).at(-1))).join('') ?? '(check mark)';

export const message = (over: Partial<Message> = {}): Message => ({
  service: 'slack',
  channel: 'C1',
  id: '1',
  thread: null,
  sender: 'UOWNER',
  secondHand: false,
  at: minute(20),
  editedAt: null,
  text: 'Add a greeting to the start page',
  files: [],
  direct: false,
  mentioned: true,
  ...over,
});

export const TELEGRAM = { service: 'telegram', channel: '11', sender: '11', direct: true, mentioned: false } as const;

export function room({ isPrivate = true, chat = chatWith(), writers = ['UOWNER', '11'] } = {}) {
  const now = minute(20);
  const tasks = new Map<number, Task>();
  let ids = 0;
  const self = {
    chat,
    now,
    chats: { ...newChats(now), scoutedAt: now } as Chats,
    /** Returns the message. It is heard only by `poll`. */
    write(text: string, over: Partial<Message> = {}) {
      ids += 1;
      return message({ id: `${ids}`, text, ...over });
    },
    poll(...messages: Message[]) {
      self.chats = takingIn(self.chats, messages, chat, now);
      for (const one of self.chats.heard) {
        const task = tasks.get(issueMeantBy(self.chats, one) ?? 0) ?? null;
        const hearing: Hearing = { chat, now, url: URL, isPrivate, task, mayWrite: writers.includes(one.sender) };
        self.chats = askingConsent(hear(self.chats, one, hearing), isPrivate, now);
      }
    },
    say(text: string, over: Partial<Message> = {}) {
      const said = self.write(text, over);
      self.poll(said);
      return said;
    },
    /** Delivers the outbox, and returns what people read. */
    post() {
      return self.chats.outbox.map((letter) => {
        ids += 1;
        self.chats = delivered(self.chats, letter, { channel: letter.to.channel.replace(/^U/, 'D'), id: `${ids}` });
        return { ...letter.to, id: `${ids}`, text: textOf(letter.note) };
      });
    },
    read: () => self.post().map(({ text }) => text),
    /** Files the first chore as this task. */
    file(task: Task) {
      const [chore] = self.chats.chores;
      if (chore?.kind !== 'file') throw new Error('Nothing is to be filed.');
      self.chats = afterFiling(self.chats, chore, task.issue, [], URL, now);
      tasks.set(task.issue, task);
    },
    becomes(task: Task, over: Parameters<typeof facts>[0] = {}) {
      tasks.set(task.issue, task);
      self.chats = withNews(self.chats, { ...facts(over), task }, chat);
    },
  };
  return self;
}

export const QUESTION: Hold = { reason: 'question', message: 'In which language?', awaits: 'answer' };
export const HELD: Hold = { reason: 'rule-change', message: 'It changes `AGENTS.md`.' };
export const inThread = { thread: '1', mentioned: false };

/** `sender` has asked for the first task, in the thread `1`. */
export function asked(sender = 'UMATE', options = {}) {
  const world = room(options);
  world.say('Add a greeting', { sender });
  if (world.chats.chores.length === 0) {
    world.post();
    world.say('yes', { sender, ...inThread });
  }
  world.file(freshTask());
  world.post();
  return world;
}

export const DRAFT = { title: 'Greet people', body: 'Done when `/` says hello.' };

/** Runs an errand in which the shaper gives every conversation this reply. */
export function shape(
  world: ReturnType<typeof room>,
  draft: typeof DRAFT | null,
  isPrivate = true,
  meanwhile?: () => void,
) {
  const keys = waitingConversations(world.chats).map(({ last }) => messageKey(last));
  world.chats = { ...world.chats, errand: { run: 1, at: world.now, keys, untagged: [] } };
  meanwhile?.();
  const replies = keys.map((key) => ({ key, text: draft ? 'Here it is.' : 'Which page?', draft }));
  world.chats = withAdvice(world.chats, { replies, proposals: null, failure: null }, world.chat, isPrivate, world.now);
}
