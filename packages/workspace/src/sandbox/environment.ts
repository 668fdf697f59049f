import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { realPaths } from './paths.ts';

/** Not every macOS has C.UTF-8. */
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

const SETTINGS = ['LANG', 'LANGUAGE', 'LC_ALL', 'LC_CTYPE', 'TZ'];

/** Each names a file or folder that holds no credential. `CARGO_HOME` and its kin do, and caches must be writable. */
const LOCATIONS = [
  'ANDROID_HOME',
  'ANDROID_SDK_ROOT',
  'DEVELOPER_DIR',
  'DOTNET_ROOT',
  'GOROOT',
  'JAVA_HOME',
  'PYENV_ROOT',
  'RBENV_ROOT',
  'RUNNER_TOOL_CACHE',
  'RUSTUP_HOME',
  'CARGO_HTTP_CAINFO',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'NODE_EXTRA_CA_CERTS',
  'PIP_CERT',
  'REQUESTS_CA_BUNDLE',
  'SSL_CERT_DIR',
  'SSL_CERT_FILE',
];

const REGISTRIES = [
  'COREPACK_NPM_REGISTRY',
  'GOPROXY',
  'NPM_CONFIG_REGISTRY',
  'npm_config_registry',
  'PIP_INDEX_URL',
  'UV_DEFAULT_INDEX',
  'YARN_NPM_REGISTRY_SERVER',
];

export type Variables = Record<string, string> & { PATH: string };

/** What commands take from the job's environment. */
export interface Inherited {
  variables: Variables;
  /** The folders on PATH. */
  programFolders: string[];
  /** The files and folders that the other variables name. */
  locations: string[];
}

/** Paths have their links resolved, because a link may lie in a folder that the sandbox hides. */
export function inheritEnvironment(host: NodeJS.ProcessEnv): Inherited {
  const programFolders = realPaths(host.PATH?.split(delimiter) ?? []);
  const variables: Variables = { CI: 'true', LANG: LOCALE, PATH: programFolders.join(delimiter) };
  const locations: string[] = [];

  for (const name of SETTINGS) {
    if (host[name]) variables[name] = host[name];
  }
  Object.assign(variables, withoutCredentials(host, REGISTRIES));
  // Without the variable, rustup would look for its toolchains in the fresh HOME.
  const named: NodeJS.ProcessEnv = { RUSTUP_HOME: join(homedir(), '.rustup'), ...host };
  for (const name of LOCATIONS) {
    const paths = realPaths(named[name]?.split(delimiter) ?? []);
    if (paths.length > 0) variables[name] = paths.join(delimiter);
    locations.push(...paths);
  }
  return { variables, programFolders, locations };
}

/** Those of the named variables that are set and hold no user name or query, which is where a URL carries a credential. */
export function withoutCredentials(host: NodeJS.ProcessEnv, names: readonly string[]): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const name of names) {
    if (host[name] && !/[@?]/.test(host[name])) variables[name] = host[name];
  }
  return variables;
}
