/** Labels and comments only display the ledger. Nothing is ever read back from them but whether they are current. */
import { answerComment, answerMarker } from '../display/answer.ts';
import {
  alarmComment,
  alarmMarker,
  noticeComment,
  noticeMarker,
  STATUS_MARKER,
  statusComment,
} from '../display/comments.ts';
import { quotaComment, quotaMarker } from '../display/funds.ts';
import { isStateLabel, stateLabel } from '../display/labels.ts';
import type { Rule } from './effects.ts';
import { ourComment } from './posts.ts';
import { issuesOf, lookUpRelatives } from './relatives.ts';

export const showStatus: Rule = (facts) => {
  const wanted = lookUpRelatives(facts, issuesOf(facts.task.plan));
  if (wanted) return wanted;
  const body = statusComment(facts);
  const shown = ourComment(facts, STATUS_MARKER);
  return shown?.body === body ? undefined : { type: 'comment', id: shown?.id, body };
};

export const showLabels: Rule = ({ task, issue }) => {
  const label = stateLabel(task.state);
  if (!issue.labels.some((name) => name.toLowerCase() === label)) return { type: 'add-label', label };
  const stale = issue.labels.find((name) => isStateLabel(name) && name.toLowerCase() !== label);
  return stale ? { type: 'remove-label', label: stale } : undefined;
};

/** An edit notifies nobody, so each hand-over gets one new comment. */
export const showNotice: Rule = (facts) => {
  const { task } = facts;
  if (!task.hold || ourComment(facts, noticeMarker(task))) return undefined;
  return { type: 'comment', id: undefined, body: noticeComment(facts, task.hold) };
};

export const showOutage: Rule = (facts) => {
  const { task } = facts;
  const { wait } = task;
  if (wait?.lack !== 'quota' || !wait.notice || ourComment(facts, quotaMarker(wait))) return undefined;
  return { type: 'comment', id: undefined, body: quotaComment(task, wait) };
};

export const showAnswer: Rule = (facts) => {
  const { task, url } = facts;
  const body = task.state === 'answered' && task.answer && answerComment(task, task.answer, url);
  return body && !ourComment(facts, answerMarker(task)) ? { type: 'comment', id: undefined, body } : undefined;
};

/** Staging is down, and a revert may take a while, so this does not wait for the hand-over. */
export const showAlarm: Rule = (facts) => {
  const { staged, revert } = facts.task;
  const failed = [revert?.deployment, staged].find(
    (deployment) => deployment?.rollback?.failure && !ourComment(facts, alarmMarker(deployment)),
  );
  return failed ? { type: 'comment', id: undefined, body: alarmComment(facts, failed) } : undefined;
};
