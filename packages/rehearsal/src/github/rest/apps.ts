import { z } from 'zod';
import type { Answer } from '../http.ts';
import { found, Refusal, unimplemented } from '../refusal.ts';
import { accountShape } from '../shapes/account.ts';
import { bodyOf, type Operation } from './operation.ts';

export const APPS: Operation[] = [
  {
    id: 'apps/get-repo-installation',
    route: 'GET /repos/{owner}/{repo}/installation',
    needs: 'jwt',
    answer({ world }): Answer {
      const { id, slug, installationId, permissions } = found(world.app);
      const { owner } = world.repository;
      const times = { created_at: world.createdAt, updated_at: world.createdAt };
      const body = {
        id: installationId,
        app_id: id,
        app_slug: slug,
        // The published schema asks for an account that is a user and an enterprise at once.
        account: { ...accountShape(world, owner), ...times, name: owner, slug: owner },
        target_id: world.account(owner).id,
        target_type: 'Organization',
        repository_selection: 'selected',
        permissions,
        events: [],
        single_file_name: null,
        suspended_by: null,
        suspended_at: null,
        ...times,
        access_tokens_url: `${world.urls.api}/app/installations/${installationId}/access_tokens`,
        repositories_url: `${world.urls.api}/installation/repositories`,
        html_url: `${world.urls.server}/organizations/${owner}/settings/installations/${installationId}`,
      };
      return { status: 200, body };
    },
  },
  {
    id: 'apps/create-installation-access-token',
    route: 'POST /app/installations/{installation_id}/access_tokens',
    needs: 'jwt',
    answer(call): Answer {
      const { world, params } = call;
      const app = found(world.app);
      if (Number(params.installation_id) !== app.installationId) throw new Refusal(404, 'Not Found');
      const { repositories, permissions } = bodyOf(call, {
        repositories: z.array(z.string()).default([]),
        permissions: z.record(z.string(), z.enum(['read', 'write'])).default({}),
      });
      if (repositories.some((name) => !world.isRepository(world.repository.owner, name))) {
        throw new Refusal(422, 'There is at least one repository that does not exist or is not accessible.');
      }
      // Asking for no permissions gives all of them.
      const minted = app.mint(Object.keys(permissions).length > 0 ? permissions : undefined);
      return { status: 201, body: { ...minted, repository_selection: 'selected' } };
    },
  },
  {
    id: 'apps/revoke-installation-access-token',
    route: 'DELETE /installation/token',
    needs: 'metadata:read',
    answer({ world, caller }): Answer {
      if (!world.app || caller.actor !== world.app.login) throw unimplemented("revoking a job's token");
      world.app.revoke(caller);
      return { status: 204 };
    },
  },
];
