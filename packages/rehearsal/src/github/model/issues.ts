import type { Issue } from '../records.ts';
import type { Labelling } from '../types.ts';
import type { World } from '../world.ts';
import { announceLabels, attachLabels } from './labels.ts';
import { announce } from './thread-events.ts';
import { newThread } from './threads.ts';

interface NewIssue extends Pick<Labelling, 'deliver'> {
  title: string;
  body?: string;
  labels?: readonly string[];
}

export function openIssue(world: World, { title, body = '', labels = [], deliver }: NewIssue, by: string): Issue {
  const issue = newThread(world, title, body, by);
  const added = attachLabels(world, issue, labels, by);
  world.records.issues.push(issue);
  announce(world, issue, 'opened', by);
  announceLabels(world, issue, added, by, deliver);
  return issue;
}
