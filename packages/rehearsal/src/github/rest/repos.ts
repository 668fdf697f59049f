import type { Answer } from '../http.ts';
import { requiredChecks } from '../model/checks.ts';
import type { Role } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import { accountShape } from '../shapes/account.ts';
import { commitShape } from '../shapes/commit.ts';
import { repositoryShape } from '../shapes/repository.ts';
import type { Operation } from './operation.ts';
import { PAGING, pageOf } from './paging.ts';

const PERMISSION_OF: Record<Role, string> = {
  admin: 'admin',
  maintain: 'write',
  write: 'write',
  triage: 'read',
  read: 'read',
  none: 'none',
};

export const REPOS: Operation[] = [
  {
    id: 'repos/get',
    route: 'GET /repos/{owner}/{repo}',
    needs: 'metadata:read',
    answer: ({ world }): Answer => ({ status: 200, body: repositoryShape(world) }),
  },
  {
    id: 'repos/get-collaborator-permission-level',
    route: 'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
    needs: 'metadata:read',
    answer({ world, params: { username = '' } }): Answer {
      const account = world.findAccount(username);
      if (account?.type !== 'User') throw new Refusal(404, `${username} is not a user`);
      const role_name = account.role === 'none' ? '' : account.role;
      const user = { ...accountShape(world, username), role_name };
      return { status: 200, body: { permission: PERMISSION_OF[account.role], role_name, user } };
    },
  },
  {
    id: 'repos/get-branch',
    route: 'GET /repos/{owner}/{repo}/branches/{branch}',
    needs: 'contents:read',
    answer({ world, params: { branch = '' } }): Answer {
      const sha = found(world.git.tip(branch), 'Branch not found');
      const contexts = branch === world.git.defaultBranch ? world.requiredChecks.protection : [];
      const enabled = contexts.length > 0;
      const required_status_checks = {
        enforcement_level: enabled ? 'everyone' : 'off',
        contexts,
        checks: contexts.map((context) => ({ context, app_id: null })),
      };
      const self = `${world.apiUrl}/branches/${encodeURIComponent(branch)}`;
      const body = {
        name: branch,
        commit: commitShape(world, sha),
        protected: requiredChecks(world, branch).length > 0,
        protection: { enabled, required_status_checks },
        protection_url: `${self}/protection`,
        _links: { self, html: `${world.htmlUrl}/tree/${encodeURIComponent(branch)}` },
      };
      return { status: 200, body };
    },
  },
  {
    id: 'repos/get-branch-rules',
    route: 'GET /repos/{owner}/{repo}/rules/branches/{branch}',
    needs: 'metadata:read',
    query: PAGING,
    answer(call): Answer {
      const { world, params } = call;
      const contexts = params.branch === world.git.defaultBranch ? world.requiredChecks.ruleset : [];
      const rule = {
        type: 'required_status_checks',
        parameters: {
          required_status_checks: contexts.map((context) => ({ context })),
          strict_required_status_checks_policy: false,
        },
        ruleset_source_type: 'Repository',
        ruleset_source: world.fullName,
        ruleset_id: 1,
      };
      const { items, headers } = pageOf(call, contexts.length > 0 ? [rule] : []);
      return { status: 200, body: items, headers };
    },
  },
];
