import { z } from 'zod';
import type { Answer } from '../http.ts';
import { addBlocker, addSubIssue } from '../model/relations.ts';
import { allThreads, findThread } from '../model/threads.ts';
import type { Issue } from '../records.ts';
import { found } from '../refusal.ts';
import { issueShape } from '../shapes/issue.ts';
import type { World } from '../world.ts';
import { bodyOf, type Call, type Operation } from './operation.ts';

/** The path names one issue by its number, and the body the other by its id. */
export const RELATIONS: Operation[] = [
  {
    id: 'issues/add-sub-issue',
    route: 'POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues',
    needs: 'issues:write',
    answer(call): Answer {
      const { world, params } = call;
      const parent = findThread(world, Number(params.issue_number));
      const body = bodyOf(call, { sub_issue_id: z.int(), replace_parent: z.boolean().optional() });
      addSubIssue(world, parent, threadWithId(world, body.sub_issue_id), body.replace_parent);
      return linked(call, parent);
    },
  },
  {
    id: 'issues/add-blocked-by-dependency',
    route: 'POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by',
    needs: 'issues:write',
    answer(call): Answer {
      const { world, params } = call;
      const issue = findThread(world, Number(params.issue_number));
      addBlocker(world, issue, threadWithId(world, bodyOf(call, { issue_id: z.int() }).issue_id));
      return linked(call, issue);
    },
  },
];

function threadWithId(world: World, id: number): Issue {
  return found(allThreads(world).find((thread) => thread.id === id));
}

function linked({ world, path }: Call, issue: Issue): Answer {
  return { status: 201, body: issueShape(world, issue), headers: { location: `${world.urls.api}${path}` } };
}
