import { type Block, mark, page } from '../display/page.ts';
import { withoutModel } from '../display/summaries.ts';
import type { Deployment, Rollout } from '../task/evidence.ts';
import { short } from '../text/amounts.ts';
import { fence, prose } from '../text/outgoing.ts';
import type { Environment } from './deploys.ts';

export function deploySummary(environment: Environment, deployment: Deployment, milliseconds: number): string {
  return page(
    `### ${mark(!deployment.failure)} \`${short(deployment.sha)}\` on ${environment}`,
    ...rolloutBlocks(deployment),
    ...rollbackBlocks(deployment),
    withoutModel(milliseconds),
  );
}

function rollbackBlocks({ failure, attempted, rollback }: Deployment): Block[] {
  if (!failure) return [];
  if (!attempted) return ['Nothing was deployed.'];
  if (!rollback) return ['Nothing was rolled back.'];
  const to = `\`${short(rollback.sha)}\``;
  return [
    rollback.failure ? `### 🚨 The rollback to ${to} failed too` : `### Rolled back to ${to}`,
    ...rolloutBlocks(rollback),
  ];
}

function rolloutBlocks({ answer, failure }: Rollout): Block[] {
  return [failure && prose(failure.why), answer && `Health answered:\n\n${fence(answer)}`];
}
