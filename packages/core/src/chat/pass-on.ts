/** Answers and commands for a task that exists. They reach it as comments of the sender's GitHub login. */
import type { Task } from '../task/record.ts';
import type { Hearing } from './hear.ts';
import { type Intent, intentOf } from './intent.ts';
import { commandFor, isAt, issueLink, noteOf, replying } from './letters.ts';
import type { Message } from './message.ts';
import { type Chats, type Follower, follows } from './state.ts';

type Order = Extract<Intent, { kind: 'order' }>;

export function followerOf({ followers }: Chats, message: Message): Follower | undefined {
  return followers.findLast(({ to, anchors }) => isAt(to, message) && anchors.some((id) => id === message.thread));
}

/** The issue that a message is about. It is never guessed, since an approval could then reach the wrong task. */
export function issueMeantBy(chats: Chats, message: Message): number | null {
  const intent = intentOf(message);
  return followerOf(chats, message)?.issue ?? (intent.kind === 'order' ? intent.issue : null);
}

/** Names one time that a task needed a person. */
export function handOverOf({ state, handOvers }: Task): string | null {
  return state === 'needs-human' ? `hold ${handOvers}` : null;
}

export function ordering(chats: Chats, message: Message, order: Order, login: string, hearing: Hearing): Chats {
  const { task, mayWrite, now, url } = hearing;
  const reply = (text: string): Chats => replying(chats, message, text, now);
  // People also say "stop" to each other.
  if (!message.direct && !message.mentioned && !followerOf(chats, message)) return chats;
  if (!task && order.issue) return reply(`There is no task #${order.issue}.`);
  if (!task) {
    const example = `${commandFor(message.service, order.name)} 12`;
    return reply(`Which task? Reply to a message of mine about it, or add its number, as in \`${example}\`.`);
  }
  if (order.issue && order.issue !== task.issue)
    return reply(
      `This replies to a message about #${task.issue}, but names #${order.issue}. Send it again with just one of them.`,
    );
  if (!mayWrite)
    return reply(`That needs write access to the repository, and the GitHub account \`${login}\` has none.`);
  const objection = order.name === 'approve' && notAsked(chats, message, task);
  if (objection) return replying(chats, message, [issueLink(url, task.issue), ...noteOf(objection)], now);
  return passingOn(chats, { ...message, text: order.words }, task.issue, login, order.name);
}

/** A poll may come long after the message, and the task may be asking about other work by then. */
function notAsked({ followers }: Chats, message: Message, task: Task): string | false {
  const handOver = handOverOf(task);
  if (!handOver) return ' waits for no approval.';
  const wasShown = followers.some(
    ({ issue, to, asked }) =>
      issue === task.issue && isAt(to, message) && asked?.handOver === handOver && follows(message, asked.id),
  );
  return (
    !wasShown && ' now waits on something that I had not shown here when you wrote. Read that first, and then approve.'
  );
}

/** Any words set such a task going again. */
export function hasAsked({ state, hold }: Task): boolean {
  return state === 'answered' || hold?.awaits === 'answer' || hold?.reason === 'plan-approval';
}

/** For words in a task's thread. Returns nothing for a new ask, and for talk among people. */
export function answering(
  chats: Chats,
  message: Message,
  follower: Follower,
  login: string,
  { task, now, url }: Hearing,
): Chats | undefined {
  const { service, direct, mentioned, text, files } = message;
  if (!task || (text.trim() === '' && files.length === 0)) return undefined;
  if (hasAsked(task) || (task.hold && (direct || mentioned))) return passingOn(chats, message, task.issue, login, null);
  if (service === 'slack' && (mentioned || !direct)) return undefined;
  const why = ' waits for no answer, so I have not passed this on. For anything more, send me a new message.';
  return replying(chats, message, [issueLink(url, follower.issue), why], now);
}

function passingOn(chats: Chats, message: Message, issue: number, login: string, command: string | null): Chats {
  const agreed = chats.followers.some(
    (follower) => follower.issue === issue && isAt(follower.to, message) && follower.agreed.includes(login),
  );
  return { ...chats, chores: [...chats.chores, { kind: 'pass-on', message, issue, login, command, agreed, tries: 0 }] };
}
