/** What askers and the owner are told. It follows from the ledger, so news that no run was started for is only late. */
import type { ChatConfig } from '../config/chat.ts';
import type { TaskFacts } from '../decide/facts.ts';
import { failedRollback } from '../task/news.ts';
import { hasLanded, isHalted } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { changingFollower, issueLink, noteOf, posting } from './letters.ts';
import type { Address, Note } from './message.ts';
import { answerNote, downNote, holdNote, mergedNote, pullNote } from './news-notes.ts';
import { handOverOf } from './pass-on.ts';
import type { Chats, Follower } from './state.ts';

const MAX_WARNED = 100;

interface News {
  key: string;
  /** Null while the facts do not show all of it yet. */
  note(facts: TaskFacts, to: Address): Note | null;
}

function newsFor(role: Follower['role'], task: Task): News[] {
  const { state, stateSince, answer, merge, revert, hold, branch, pastPull, startedAt, issue } = task;
  const handOver = handOverOf(task);
  const held = handOver &&
    hold && { key: handOver, note: (facts: TaskFacts, to: Address): Note => holdNote(facts, hold, to) };
  const down = failedRollback(task);
  const stopped = ({ url }: TaskFacts): Note => [issueLink(url, issue), ' is stopped. Its work is kept.'];
  const news: (News | false | null | undefined | '')[] =
    role === 'owner'
      ? [down && { key: `down ${down.sha}`, note: downNote }, held]
      : [
          state === 'answered' &&
            answer &&
            (answer.text !== '' || answer.duplicateOf !== null) && {
              key: `answer ${stateSince}`,
              note: (facts, to) => answerNote(facts, answer, to),
            },
          !revert && (state === 'in-review' || merge) && { key: `pull ${branch} ${pastPull}`, note: pullNote },
          !revert && hasLanded(task) && { key: `merged ${merge?.sha ?? startedAt}`, note: mergedNote },
          isHalted(task) && { key: `stopped ${stateSince}`, note: stopped },
          held,
        ];
  return news.flatMap((one) => one || []);
}

export function ownerAddress({ notify, people, owner }: ChatConfig): Address {
  return { service: notify, channel: notify === 'ntfy' ? '' : (people[owner]?.[notify] ?? ''), thread: null };
}

/** Who has yet to be told what. */
function untold(chats: Chats, task: Task, chat: ChatConfig, now: string): [Follower, News][] {
  const { issue, hold, decision, updatedAt } = task;
  const [asker, known] = ['asker', 'owner'].map((role) =>
    chats.followers.find((one) => one.issue === issue && one.role === role),
  );
  const to = ownerAddress(chat);
  const fresh = {
    issue,
    role: 'owner' as const,
    login: chat.owner,
    to,
    ask: null,
    anchors: [],
    told: [],
    asked: null,
    agreed: [],
    at: now,
  };
  const owner =
    known?.login === chat.owner && known.to.service === to.service ? known : { ...fresh, told: known?.told ?? [] };

  const askerCanAnswer = hold?.awaits === 'answer' && !decision;
  const isCovered = asker && (askerCanAnswer || (asker.login === chat.owner && asker.to.service === to.service));
  const isKnown = updatedAt < chats.began || (hold?.budget === 'day' && chats.warned.includes(budgetKey(task)));
  const forOwner = newsFor('owner', task).filter(({ key }) => key !== handOverOf(task) || !(isCovered || isKnown));
  return [
    ...(asker ? newsFor('asker', task).map((news): [Follower, News] => [asker, news]) : []),
    ...forOwner.map((news): [Follower, News] => [owner, news]),
  ].filter(([{ told }, { key }]) => !told.includes(key));
}

/** The day's budget stops every task, and the owner hears of the first. */
function budgetKey({ stateSince }: Task): string {
  return `budget ${stateSince.slice(0, 10)}`;
}

export function hasNews(chats: Chats, task: Task, chat: ChatConfig, now: string): boolean {
  return untold(chats, task, chat, now).length > 0;
}

export function withNews(before: Chats, facts: TaskFacts, chat: ChatConfig): Chats {
  const { task, now } = facts;
  let chats = before;
  for (const [follower, { key, note: noteFor }] of untold(before, task, chat, now)) {
    const { issue, role, to, ask } = follower;
    const note = noteFor(facts, to);
    if (!note) continue;
    const about = { issue, role };
    const isListed = chats.followers.some((one) => one.issue === issue && one.role === role);
    chats = changingFollower(
      { ...chats, followers: isListed ? chats.followers : [...chats.followers, follower] },
      about,
      ({ told }) => ({ ...follower, told: [...told, key] }),
    );
    chats = posting(chats, { to, note, about, handOver: key === handOverOf(task) ? key : undefined, at: now });
    if (key.startsWith('merged') && to.service === 'slack')
      chats = posting(chats, { to: { ...to, thread: ask }, note: null, at: now });
    if (role === 'owner' && task.hold?.budget === 'day') chats = warnedOf(chats, budgetKey(task));
  }
  return chats;
}

/** A hand-over that is over takes no more approvals, and its notice is not sent if an outage has kept it back. */
export function withoutSettled(chats: Chats, tasks: readonly Task[]): Chats {
  const current = new Map(tasks.map((task) => [task.issue, handOverOf(task)]));
  return {
    ...chats,
    followers: chats.followers.map((one) =>
      one.asked && one.asked.handOver !== current.get(one.issue) ? { ...one, asked: null } : one,
    ),
    outbox: chats.outbox.filter(({ about, handOver }) => !about || !handOver || handOver === current.get(about.issue)),
  };
}

export function withStormNews(chats: Chats, storm: number | null, chat: ChatConfig, url: string, now: string): Chats {
  const key = `storm ${storm}`;
  if (storm === null || chats.warned.includes(key)) return chats;
  const what = noteOf(' More are firing than `alarms.perHour` lets start an agent. Look at them in ');
  return posting(warnedOf(chats, key), {
    to: ownerAddress(chat),
    note: [{ bold: 'A storm of alarms.' }, ...what, issueLink(url, storm), '.'],
    at: now,
  });
}

function warnedOf(chats: Chats, key: string): Chats {
  return { ...chats, warned: [...chats.warned, key].slice(-MAX_WARNED) };
}
