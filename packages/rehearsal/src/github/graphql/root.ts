import { type Caller, demand } from '../jobs.ts';
import { demandsAnything, rulesFor } from '../model/rules.ts';
import type { Issue } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import { ruleShapes } from '../shapes/rules.ts';
import type { World } from '../world.ts';
import { commitNode } from './commit.ts';
import { connection, Field, lazy, listOf, type Node, WINDOW, type Window } from './fields.ts';
import { mutations } from './mutations.ts';
import { issueNode } from './nodes.ts';
import { entryNode, pullNode } from './pull.ts';

interface Filter extends Window {
  labels?: string[] | null;
  states?: string[] | null;
  headRefName?: string | null;
}

/** The fields of `Query` and `Mutation`, as one caller may see them. */
export function rootNode(world: World, caller: Caller): Node {
  return {
    repository: new Field<{ owner: string; name: string }>(['owner', 'name'], ({ owner, name }) => {
      if (world.isRepository(owner, name)) return repositoryNode(world, caller);
      throw new Refusal(404, `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    }),
    ...mutations(world, caller),
  };
}

function repositoryNode(world: World, caller: Caller): Node {
  const { issues, pulls, queue } = world.records;
  return {
    isPrivate: true,
    squashMergeAllowed: world.mergeMethods.includes('squash'),
    mergeCommitAllowed: world.mergeMethods.includes('merge'),
    rebaseMergeAllowed: false,
    defaultBranchRef: lazy(() => {
      demand(caller, 'contents:read');
      return defaultBranchNode(world);
    }),
    mergeQueue: rulesFor(world, world.git.defaultBranch).mergeQueue
      ? { entries: listOf(queue, (entry) => entryNode(world, entry)) }
      : null,
    object: new Field<{ oid: string }>(['oid'], ({ oid }) => {
      for (const need of ['contents:read', 'checks:read', 'statuses:read'] as const) demand(caller, need);
      return world.git.resolve(oid) ? commitNode(world, oid) : null;
    }),
    issue: new Field<{ number: number }>(['number'], ({ number }) => {
      demand(caller, 'issues:read');
      const issue = issues.find((issue) => issue.number === number);
      return issueNode(world, found(issue, `Could not resolve to an Issue with the number of ${number}.`));
    }),
    issues: new Field<Filter>([...WINDOW, 'labels', 'states'], (filter) => {
      demand(caller, 'issues:read');
      const matching = issues.filter((issue) => matches(issue, issue.state, filter));
      return connection(matching, filter, (issue) => issueNode(world, issue));
    }),
    pullRequest: new Field<{ number: number }>(['number'], ({ number }) => {
      demand(caller, 'pull-requests:read');
      const pull = pulls.find((pull) => pull.number === number);
      return pullNode(world, found(pull, `Could not resolve to a PullRequest with the number of ${number}.`));
    }),
    pullRequests: new Field<Filter>([...WINDOW, 'headRefName', 'labels', 'states'], (filter) => {
      demand(caller, 'pull-requests:read');
      const matching = pulls
        .filter(({ head }) => head.ref === (filter.headRefName ?? head.ref))
        .filter((pull) => matches(pull, pull.merged ? 'merged' : pull.state, filter));
      return connection(matching, filter, (pull) => pullNode(world, pull));
    }),
  };
}

/** Unlike REST, GraphQL asks for any one of the labels. */
function matches(thread: Issue, state: string, { labels, states }: Filter): boolean {
  const own = thread.labels.map((label) => label.toLowerCase());
  if (labels && !labels.some((label) => own.includes(label.toLowerCase()))) return false;
  return !states || states.includes(state.toUpperCase());
}

/** `refUpdateRule` shows classic protection only, and `rules` only the ruleset. */
function defaultBranchNode(world: World): Node {
  const { protection } = world.rules;
  const refUpdateRule = {
    requiresSignatures: protection.signatures,
    requiresConversationResolution: protection.resolvedThreads,
    requiredApprovingReviewCount: protection.approvals,
    requiredStatusCheckContexts: protection.checks,
  };
  return {
    name: world.git.defaultBranch,
    target: lazy(() => ({ __typename: 'Commit', oid: world.git.defaultTip() })),
    refUpdateRule: demandsAnything(protection) ? refUpdateRule : null,
    rules: listOf(ruleShapes(world), ({ type }) => ({ type: type.toUpperCase() })),
  };
}
