import type { World } from '../world.ts';

/** A JSON object as the REST API and webhooks send it. */
export type Shape = Record<string, unknown>;

/** GitHub's many `x_url` fields. Nothing follows them, so each is just its name under `base`. */
export function links(base: string, names: string): Record<string, string> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));
}

export function accountShape(world: World, login: string): Shape {
  const account = world.account(login);
  const name = encodeURIComponent(account.login);
  const url = `${world.urls.api}/users/${name}`;
  return {
    login: account.login,
    id: account.id,
    node_id: `U_${account.id}`,
    type: account.type,
    site_admin: false,
    gravatar_id: '',
    url,
    html_url: `${world.urls.server}/${name}`,
    ...links(url, 'avatar events followers following gists organizations received_events repos starred subscriptions'),
  };
}
