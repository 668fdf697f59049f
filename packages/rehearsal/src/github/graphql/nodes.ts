import { blockersOf, parentOf } from '../model/relations.ts';
import type { Comment, Issue, TimelineItem } from '../records.ts';
import { unimplemented } from '../refusal.ts';
import { threadPage } from '../shapes/issue.ts';
import type { World } from '../world.ts';
import { connection, Field, lazy, listOf, type Node, WINDOW, type Window } from './fields.ts';

const TIMELINE_TYPES: Record<string, { kind: TimelineItem['kind']; typeName: string }> = {
  LABELED_EVENT: { kind: 'labeled', typeName: 'LabeledEvent' },
  UNLABELED_EVENT: { kind: 'unlabeled', typeName: 'UnlabeledEvent' },
  RENAMED_TITLE_EVENT: { kind: 'renamed', typeName: 'RenamedTitleEvent' },
  CLOSED_EVENT: { kind: 'closed', typeName: 'ClosedEvent' },
  REOPENED_EVENT: { kind: 'reopened', typeName: 'ReopenedEvent' },
};

export function issueNode(world: World, issue: Issue): Node {
  return {
    ...threadNode(world, issue),
    __typename: 'Issue',
    id: `I_${issue.id}`,
    state: issue.state.toUpperCase(),
    stateReason: issue.stateReason?.toUpperCase() ?? null,
    fullDatabaseId: String(issue.id),
    repository: { nameWithOwner: world.fullName },
    parent: lazy(() => {
      const parent = parentOf(world, issue);
      return parent ? issueNode(world, parent) : null;
    }),
    // GitHub lists the one that was added last first.
    blockedBy: listOf(blockersOf(world, issue).reverse(), (blocker) => issueNode(world, blocker)),
  };
}

export function threadNode(world: World, thread: Issue): Node {
  return {
    number: thread.number,
    title: thread.title,
    body: thread.body,
    url: threadPage(world, thread),
    author: actorNode(world, thread.author),
    createdAt: thread.createdAt,
    updatedAt: thread.updatedAt,
    lastEditedAt: thread.editedAt,
    closedAt: thread.closedAt,
    labels: listOf(thread.labels, (name) => ({ name })),
    comments: listOf(thread.comments, (comment) => commentNode(world, comment)),
    timelineItems: new Field<Window & { itemTypes?: string[] }>([...WINDOW, 'itemTypes'], ({ itemTypes, ...window }) =>
      connection(timelineNodes(world, thread, itemTypes), window, (node) => node),
    ),
  };
}

export function commentNode(world: World, comment: Comment): Node {
  return {
    id: `IC_${comment.id}`,
    fullDatabaseId: String(comment.id),
    body: comment.body,
    author: actorNode(world, comment.author),
    createdAt: comment.createdAt,
    lastEditedAt: comment.editedAt,
  };
}

function timelineNodes(world: World, thread: Issue, itemTypes: string[] | undefined): Node[] {
  if (!itemTypes) throw unimplemented('timelineItems without itemTypes');
  const typeNames = new Map<string, string>();
  for (const itemType of itemTypes) {
    const type = TIMELINE_TYPES[itemType];
    if (!type) throw unimplemented(`${itemType} in timelineItems`);
    typeNames.set(type.kind, type.typeName);
  }
  return thread.timeline
    .filter((item) => typeNames.has(item.kind))
    .map((item) => ({
      __typename: typeNames.get(item.kind),
      id: `E_${item.id}`,
      createdAt: item.createdAt,
      actor: actorNode(world, item.actor),
      ...('label' in item && { label: { name: item.label } }),
    }));
}

/** Unlike REST, GraphQL gives a bot's login without its suffix, so only the type tells it from a person's. */
export function actorNode(world: World, login: string): Node {
  const { type } = world.account(login);
  return { __typename: type, login: type === 'Bot' ? login.replace(/\[bot\]$/, '') : login };
}
