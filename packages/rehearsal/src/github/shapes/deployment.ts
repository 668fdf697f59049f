import type { Deployment, DeploymentStatus } from '../records.ts';
import type { World } from '../world.ts';
import { accountShape, type Shape } from './account.ts';

export function deploymentShape(world: World, deployment: Deployment): Shape {
  const { id, ref, sha, task, environment, description, payload, createdAt } = deployment;
  const url = `${world.apiUrl}/deployments/${id}`;
  return {
    id,
    node_id: `DE_${id}`,
    ref,
    sha,
    task,
    environment,
    description,
    payload,
    creator: accountShape(world, deployment.creator),
    created_at: createdAt,
    updated_at: createdAt,
    url,
    statuses_url: `${url}/statuses`,
    repository_url: world.apiUrl,
  };
}

export function deploymentStatusShape(world: World, deployment: Deployment, status: DeploymentStatus): Shape {
  const deploymentUrl = `${world.apiUrl}/deployments/${deployment.id}`;
  const logUrl = status.logUrl || `${world.htmlUrl}/deployments`;
  return {
    id: status.id,
    node_id: `DES_${status.id}`,
    state: status.state,
    description: status.description,
    environment: deployment.environment,
    creator: accountShape(world, status.creator),
    created_at: status.createdAt,
    updated_at: status.createdAt,
    url: `${deploymentUrl}/statuses/${status.id}`,
    deployment_url: deploymentUrl,
    repository_url: world.apiUrl,
    target_url: logUrl,
    log_url: logUrl,
    ...(status.environmentUrl && { environment_url: status.environmentUrl }),
  };
}
