import { demand, type Job } from '../jobs.ts';
import { setDraft } from '../model/pulls.ts';
import { found, Refusal } from '../refusal.ts';
import { pullNodeId } from '../shapes/pull.ts';
import { ACTIONS_BOT, type World } from '../world.ts';
import { connection, Field, type Node, WINDOW, type Window } from './fields.ts';
import { issueNode, pullNode } from './nodes.ts';

/** The fields of `Query` and `Mutation`, as one job may see them. */
export function rootNode(world: World, job: Job): Node {
  return {
    repository: new Field<{ owner: string; name: string }>(['owner', 'name'], ({ owner, name }) => {
      if (world.isRepository(owner, name)) return repositoryNode(world, job);
      throw new Refusal(404, `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    }),
    markPullRequestReadyForReview: draftMutation(world, job, false),
    convertPullRequestToDraft: draftMutation(world, job, true),
  };
}

function repositoryNode(world: World, job: Job): Node {
  const { issues, pulls } = world.records;
  return {
    issue: new Field<{ number: number }>(['number'], ({ number }) => {
      demand(job, 'issues:read');
      const issue = issues.find((issue) => issue.number === number);
      return issueNode(world, found(issue, `Could not resolve to an Issue with the number of ${number}.`));
    }),
    pullRequests: new Field<Window & { headRefName?: string }>([...WINDOW, 'headRefName'], (args) => {
      demand(job, 'pull-requests:read');
      const matching = pulls.filter(({ head }) => head.ref === (args.headRefName ?? head.ref));
      return connection(matching, args, (pull) => pullNode(world, pull));
    }),
  };
}

function draftMutation(world: World, job: Job, draft: boolean): Field<{ input: { pullRequestId: string } }> {
  return new Field(['input'], ({ input: { pullRequestId } }) => {
    demand(job, 'pull-requests:write');
    const match = world.records.pulls.find((pull) => pullNodeId(pull) === pullRequestId);
    const pull = found(match, `Could not resolve to a node with the global id of '${pullRequestId}'.`);
    setDraft(world, pull, draft, ACTIONS_BOT);
    return { clientMutationId: null, pullRequest: pullNode(world, pull) };
  });
}
