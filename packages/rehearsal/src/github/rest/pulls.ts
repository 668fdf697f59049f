import { z } from 'zod';
import type { Answer } from '../http.ts';
import { may } from '../jobs.ts';
import { mergePull } from '../model/merge.ts';
import { findPull, openPull } from '../model/pulls.ts';
import { addReview } from '../model/reviews.ts';
import { closeThread, editThread, reopenThread } from '../model/threads.ts';
import type { PullRequest } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { pullShape, reviewShape } from '../shapes/pull.ts';
import { bodyOf, type Call, type Operation } from './operation.ts';

const LINE_COMMENT = z
  .strictObject({ path: z.string(), line: z.int(), body: z.string(), side: z.literal('RIGHT').optional() })
  .transform(({ path, line, body }) => ({ path, line, body }));

export const PULLS: Operation[] = [
  {
    id: 'pulls/create',
    route: 'POST /repos/{owner}/{repo}/pulls',
    needs: 'pull-requests:write',
    answer(call): Answer {
      const { world } = call;
      const draft = bodyOf(call, {
        head: z.string().transform((head) => head.replace(`${world.repository.owner}:`, '')),
        base: z.string(),
        title: z.string(),
        body: z.string().optional(),
        draft: z.boolean().optional(),
      });
      return { status: 201, body: pullShape(world, openPull(world, draft, call.caller.actor)) };
    },
  },
  {
    id: 'pulls/update',
    route: 'PATCH /repos/{owner}/{repo}/pulls/{pull_number}',
    needs: 'pull-requests:write',
    answer(call): Answer {
      const { world } = call;
      const pull = pullOf(call);
      const { state, ...edit } = bodyOf(call, {
        title: z.string().optional(),
        body: z.string().optional(),
        state: z.enum(['open', 'closed']).optional(),
      });
      editThread(world, pull, edit, call.caller.actor);
      if (state === 'closed') closeThread(world, pull, call.caller.actor);
      if (state === 'open') reopenThread(world, pull, call.caller.actor);
      return { status: 200, body: pullShape(world, pull) };
    },
  },
  {
    id: 'pulls/create-review',
    route: 'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
    needs: 'pull-requests:write',
    answer(call): Answer {
      const pull = pullOf(call);
      const { commit_id, event, ...content } = bodyOf(call, {
        commit_id: z.string().default(pull.head.sha),
        event: z.enum(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']).optional(),
        body: z.string().default(''),
        comments: z.array(LINE_COMMENT).default([]),
      });
      const review = addReview(call.world, pull, { ...content, event, sha: commit_id, author: call.caller.actor });
      return { status: 200, body: reviewShape(call.world, pull, review) };
    },
  },
  {
    id: 'pulls/merge',
    route: 'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge',
    needs: 'contents:write',
    answer(call): Answer {
      const body = bodyOf(call, {
        sha: z.string().optional(),
        merge_method: z.enum(['merge', 'squash', 'rebase']).default('merge'),
        commit_title: z.string().optional(),
        commit_message: z.string().optional(),
      });
      if (body.merge_method === 'rebase') throw new Refusal(405, 'Rebase merges are not allowed on this repository.');
      const sha = mergePull(call.world, pullOf(call), {
        by: call.caller.actor,
        method: body.merge_method,
        closesIssues: may(call.caller, 'issues:write'),
        sha: body.sha,
        title: body.commit_title,
        message: body.commit_message,
      });
      return { status: 200, body: { sha, merged: true, message: 'Pull Request successfully merged' } };
    },
  },
];

function pullOf({ world, params }: Call): PullRequest {
  return findPull(world, Number(params.pull_number));
}
