/** The optional GitHub App. */
import { getInput, setSecret } from '@actions/core';
import { messageOf, UserError } from '@slipway/core';
import { clientFor } from './client.ts';
import type { Control } from './control.ts';

export interface App {
  id: string;
  key: string;
}

export function readApp(): App | null {
  const [id, key] = [getInput('app-id'), getInput('app-key')];
  return id || key ? { id, key: key.replaceAll('\r\n', '\n') } : null;
}

/**
 * The job as the App, where there is one. The token is for this repository alone. It lasts an hour and a job may wait
 * longer, so each use gets a new one.
 */
export async function asApp(control: Control): Promise<Control> {
  const { app, repo, git } = control;
  if (!app) return control;
  try {
    const { createAppAuth } = await import('@octokit/auth-app');
    const { token: proof } = await createAppAuth({ appId: app.id, privateKey: app.key })({ type: 'app' });
    const { apps } = clientFor(proof);
    const { data: installation } = await apps.getRepoInstallation(repo);
    const wanted = { installation_id: installation.id, repositories: [repo.repo] };
    const { token } = (await apps.createInstallationAccessToken(wanted)).data;
    setSecret(token);
    return { ...control, api: clientFor(token), git: git.withToken(token) };
  } catch (cause) {
    const remedy =
      'Check the variable SLIPWAY_APP_ID and the secret SLIPWAY_APP_KEY, and that the App is installed here.';
    throw new AppError(`Slipway got no token for the GitHub App. ${remedy} ${messageOf(cause)}`, { cause });
  }
}

export class AppError extends UserError {}
