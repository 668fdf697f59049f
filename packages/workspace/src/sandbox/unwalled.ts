import { mkdir, realpath, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { inheritEnvironment, withoutCredentials } from './environment.ts';
import { makeHome, ownTools } from './home.ts';
import { realPaths } from './paths.ts';

/** `DOCKER_CONFIG` and `DOCKER_CERT_PATH` lead to credentials, and `DOCKER_CONTEXT` means nothing without the first. */
const CONTAINERS = [
  'CONTAINER_HOST',
  'DOCKER_API_VERSION',
  'DOCKER_DEFAULT_PLATFORM',
  'DOCKER_HOST',
  'XDG_RUNTIME_DIR',
];
/** CoreSimulator takes its folder from the user's account and not from HOME, so it still finds its devices. */
const XCODE = ['LOGNAME', 'TOOLCHAINS', 'USER'];
/** Without the sandbox's relay, a command goes through the machine's proxy itself. */
const PROXIES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY', 'http_proxy', 'https_proxy', 'no_proxy'];

/**
 * The whole environment for a command that runs without walls, with a HOME and TMPDIR in the empty folder `scratch`.
 * It hands over no secret, but nothing stops such a command from reading whatever the runner's user can.
 */
export async function unwalledEnvironment(scratch: string): Promise<Record<string, string>> {
  await mkdir(scratch, { recursive: true });
  const { home, tmp } = await makeHome(await realpath(scratch));
  // `docker compose` is often installed here, beside the file with the registries' logins.
  for (const plugins of realPaths([join(homedir(), '.docker/cli-plugins')])) {
    await mkdir(join(home, '.docker'));
    await symlink(plugins, join(home, '.docker/cli-plugins'));
  }
  const { variables } = inheritEnvironment(process.env);
  return {
    ...variables,
    ...withoutCredentials(process.env, [...CONTAINERS, ...XCODE, ...PROXIES]),
    ...ownTools(home, variables.PATH),
    HOME: home,
    TMPDIR: tmp,
  };
}
