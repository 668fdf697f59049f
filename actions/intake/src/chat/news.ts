import {
  hasNews,
  stormIssue,
  summaryIsDue,
  type Task,
  withNews,
  withoutSettled,
  withStormNews,
  withSummary,
} from '@slipway/core';
import { NoSuchIssue, readOpenTasks, readRelatives, readSituations, readTouched } from '@slipway/github';
import { clock, type Office } from './office.ts';

/** The tasks that one request reads. The rest get their turn in the next run. */
const BATCH = 50;

export async function tellNews(office: Office): Promise<void> {
  const { control, chat, inbox } = office;
  const tasks = await tasksWith(
    office,
    office.chats.followers.map(({ issue }) => issue),
  );
  office.chats = withStormNews(
    withoutSettled(office.chats, tasks),
    stormIssue(inbox.current),
    chat,
    control.url,
    clock(),
  );

  const due = tasks.filter((task) => hasNews(office.chats, task, chat, clock())).map(({ issue }) => issue);
  if (due.length === 0) return;
  const situationOf = await readSituations(control, due.slice(-BATCH), { kind: 'claim', labelled: null });
  for (const issue of due.slice(-BATCH)) {
    const situation = await situationOf(issue).catch((error: unknown) => {
      if (!(error instanceof NoSuchIssue)) office.complain(error);
    });
    const task = situation?.facts.task;
    if (task) office.chats = withNews(office.chats, { ...situation.facts, task }, chat);
  }
}

export async function writeSummary(office: Office): Promise<void> {
  const { control, chat, config, chats } = office;
  const morning = { chat, timezone: config.timezone, url: control.url, now: clock() };
  if (!summaryIsDue(chats, morning)) return;
  const touched = chats.summary ? await readTouched(control, chats.summary.at) : [];
  office.chats = withSummary(chats, await tasksWith(office, touched), morning);
}

/** The open tasks, and those of these issues. */
async function tasksWith({ control: { git } }: Office, issues: readonly number[]): Promise<Task[]> {
  const open = await readOpenTasks(git);
  const others = [...new Set(issues).difference(new Set(open.map(({ issue }) => issue)))];
  const relatives = others.length > 0 ? [...(await readRelatives(git, others)).values()] : [];
  return [...open, ...relatives.flatMap((relative) => relative?.task ?? [])].sort((a, b) => a.issue - b.issue);
}
