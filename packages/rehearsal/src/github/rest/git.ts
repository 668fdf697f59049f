import { z } from 'zod';
import type { Answer } from '../http.ts';
import { Refusal } from '../refusal.ts';
import { gitCommitShape } from '../shapes/commit.ts';
import { bodyOf, type Operation } from './operation.ts';

const IDENTITY = z.strictObject({ name: z.string().min(1), email: z.string().min(1) }).optional();

export const GIT: Operation[] = [
  {
    id: 'git/create-commit',
    route: 'POST /repos/{owner}/{repo}/git/commits',
    needs: 'contents:write',
    answer(call): Answer {
      const { git, clock } = call.world;
      const { author, committer, ...draft } = bodyOf(call, {
        message: z.string(),
        tree: z.hash('sha1'),
        parents: z.array(z.hash('sha1')).default([]),
        author: IDENTITY,
        committer: IDENTITY,
      });
      if (git.typeOf(draft.tree) !== 'tree') throw new Refusal(422, 'Tree SHA does not exist');
      if (draft.parents.some((parent) => git.typeOf(parent) !== 'commit')) {
        throw new Refusal(422, 'Parent SHA does not exist or is not a commit object');
      }
      const sha = git.commit({
        ...draft,
        author: author ?? call.caller.actor,
        committer: committer ?? author,
        date: clock.tick(),
      });
      return { status: 201, body: gitCommitShape(call.world, sha) };
    },
  },
];
