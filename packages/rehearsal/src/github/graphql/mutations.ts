import { type Caller, demand, type Need } from '../jobs.ts';
import { setDraft } from '../model/pulls.ts';
import { advanceQueue, dequeue, enqueue } from '../model/queue.ts';
import { addReply } from '../model/reviews.ts';
import type { PullRequest, ReviewThread } from '../records.ts';
import { found, unimplemented } from '../refusal.ts';
import { pullNodeId } from '../shapes/pull.ts';
import type { World } from '../world.ts';
import { Field, type Node } from './fields.ts';
import { entryNode, pullNode, reviewCommentNode, reviewThreadId, reviewThreadNode } from './pull.ts';

const PUSHER: readonly Need[] = ['pull-requests:write', 'contents:write'];

export function mutations(world: World, caller: Caller): Node {
  const { actor } = caller;

  function mutation<Key extends string>(
    needs: readonly Need[],
    takes: readonly Key[],
    apply: (input: Partial<Record<Key, string>>) => Node,
  ): Field<{ input: Partial<Record<Key, string>> }> {
    return new Field(['input'], ({ input }) => {
      for (const need of needs) demand(caller, need);
      const unknown = Object.keys(input).find((key) => !takes.some((taken) => taken === key));
      if (unknown) throw unimplemented(`${unknown} in a mutation's input`);
      return { clientMutationId: null, ...apply(input) };
    });
  }

  function drafting(draft: boolean): unknown {
    return mutation(['pull-requests:write'], ['pullRequestId'], ({ pullRequestId }) => {
      const pull = pullWithId(world, pullRequestId);
      setDraft(world, pull, draft, actor);
      return { pullRequest: pullNode(world, pull) };
    });
  }

  return {
    markPullRequestReadyForReview: drafting(false),
    convertPullRequestToDraft: drafting(true),
    enqueuePullRequest: mutation(PUSHER, ['pullRequestId', 'expectedHeadOid'], ({ pullRequestId, expectedHeadOid }) => {
      // GitHub answers before it has made the group's commit.
      const entry = enqueue(world, pullWithId(world, pullRequestId), actor, expectedHeadOid);
      const mergeQueueEntry = entryNode(world, entry);
      advanceQueue(world);
      return { mergeQueueEntry };
    }),
    dequeuePullRequest: mutation(PUSHER, ['id'], ({ id }) => ({
      mergeQueueEntry: entryNode(world, dequeue(world, pullWithId(world, id), actor)),
    })),
    addPullRequestReviewThreadReply: mutation(
      ['pull-requests:write'],
      ['pullRequestReviewThreadId', 'body'],
      ({ pullRequestReviewThreadId, body = '' }) => {
        const { pull, thread } = threadWithId(world, pullRequestReviewThreadId);
        return { comment: reviewCommentNode(world, addReply(world, pull, thread, body, actor)) };
      },
    ),
    // GitHub lets only those resolve a thread who could push.
    resolveReviewThread: mutation(PUSHER, ['threadId'], ({ threadId }) => {
      const { pull, thread } = threadWithId(world, threadId);
      thread.resolvedBy ??= actor;
      return { thread: reviewThreadNode(world, pull, thread) };
    }),
  };
}

function pullWithId(world: World, id: string | undefined): PullRequest {
  const pull = world.records.pulls.find((pull) => pullNodeId(pull) === id);
  return found(pull, noNode(id));
}

function threadWithId(world: World, id: string | undefined): { pull: PullRequest; thread: ReviewThread } {
  const all = world.records.pulls.flatMap((pull) => pull.threads.map((thread) => ({ pull, thread })));
  const placed = all.find(({ thread }) => reviewThreadId(thread) === id);
  return found(placed, noNode(id));
}

function noNode(id: string | undefined): string {
  return `Could not resolve to a node with the global id of '${id}'.`;
}
