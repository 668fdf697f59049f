import type { CheckRun, CommitStatus } from '../records.ts';
import { ACTIONS_APP, type World } from '../world.ts';
import { accountShape, type Shape } from './account.ts';
import { pullLinks } from './pull.ts';

const ACTIONS_APP_ID = 15_368;

export function appShape(world: World, slug: string): Shape {
  const known: Record<string, number> = {
    [ACTIONS_APP]: ACTIONS_APP_ID,
    ...(world.app && { [world.app.slug]: world.app.id }),
  };
  const id = known[slug] ?? world.account(`${slug}[bot]`).id;
  const page = `${world.urls.server}/apps/${slug}`;
  return {
    id,
    node_id: `A_${id}`,
    slug,
    name: slug === ACTIONS_APP ? 'GitHub Actions' : slug,
    description: null,
    owner: accountShape(world, world.repository.owner),
    permissions: {},
    events: [],
    created_at: world.createdAt,
    updated_at: world.createdAt,
    html_url: page,
    external_url: page,
  };
}

export function checkRunShape(world: World, check: CheckRun): Shape {
  const url = `${world.apiUrl}/check-runs/${check.id}`;
  return {
    id: check.id,
    node_id: `CR_${check.id}`,
    name: check.name,
    head_sha: check.sha,
    status: check.status,
    conclusion: check.conclusion,
    output: {
      title: check.output?.title ?? null,
      summary: check.output?.summary ?? null,
      text: check.output?.text ?? null,
      annotations_count: 0,
      annotations_url: `${url}/annotations`,
    },
    app: appShape(world, check.app),
    check_suite: { id: check.suiteId },
    pull_requests: pullLinks(world, check.sha),
    external_id: check.externalId,
    started_at: check.startedAt,
    completed_at: check.completedAt,
    url,
    html_url: check.runId === null ? `${world.htmlUrl}/runs/${check.id}` : check.detailsUrl,
    details_url: check.detailsUrl,
  };
}

export function statusShape(world: World, status: CommitStatus): Shape {
  return {
    id: status.id,
    node_id: `SC_${status.id}`,
    context: status.context,
    state: status.state,
    description: status.description,
    created_at: status.createdAt,
    updated_at: status.createdAt,
    url: `${world.apiUrl}/statuses/${status.sha}`,
    target_url: status.targetUrl,
    avatar_url: null,
  };
}
