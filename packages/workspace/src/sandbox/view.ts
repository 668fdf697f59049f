import { existsSync, readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { STORE_FOLDER } from '../cache/disk-store.ts';
import type { Inherited } from './environment.ts';
import { isWithin, outermost, realPaths } from './paths.ts';
import { toolchainPaths } from './toolchains.ts';

/** The top-level folders that stay in view. The runtime gives a command its own `dev` and `proc`. */
const SYSTEM = /^(bin|dev|etc|lib|lib32|lib64|libx32|nix|opt|proc|sbin|snap|sys|usr)$/;

const MAC_SYSTEM = /^(Applications|bin|dev|Library|nix|opt|private|sbin|System|usr)$/;
const MAC_PRIVATE = [
  '/Library/Keychains',
  '/private/tmp',
  ...['folders', 'log', 'root', 'run', 'tmp'].map((name) => `/private/var/${name}`),
];

/** A job moves its own TMPDIR into this one. */
const MACHINE_TMP = tmpdir();

/** What a command sees of the machine. */
export interface View {
  /** On Linux each looks empty, and what is written to it is gone when the command ends. On a Mac each is closed. */
  hidden: string[];
  /** Brought back from within the hidden folders, read-only. */
  shown: string[];
}

/** `own` are the sandbox's own folders: no toolchain may bring their neighbours into view. */
export function viewOfMachine(inherited: Inherited, own: readonly string[]): View {
  const [system, withinSystem] = process.platform === 'darwin' ? [MAC_SYSTEM, MAC_PRIVATE] : [SYSTEM, []];
  const topLevel = readdirSync('/', { withFileTypes: true })
    .filter((entry) => !system.test(entry.name) && !entry.isSymbolicLink())
    .map((entry) => `/${entry.name}`);
  // A self-hosted runner, or its user's home, may well be under /opt.
  const personal = [homedir(), MACHINE_TMP, tmpdir(), ...runnerFolders()];
  const hidden = realPaths([...topLevel, ...withinSystem, ...personal]).filter((path) => path !== '/');

  const shown = [...toolchainPaths(inherited.programFolders), ...inherited.locations, ...cachedTools()]
    .filter((path) => hidden.some((folder) => isWithin(path, folder)))
    .filter((path) => ![...hidden, ...own].some((folder) => isWithin(folder, path)));
  return { hidden, shown: outermost(shown) };
}

function runnerFolders(): (string | undefined)[] {
  const { GITHUB_WORKSPACE, RUNNER_TEMP, RUNNER_TOOL_CACHE, RUNNER_WORKSPACE } = process.env;
  const allWorkspaces = RUNNER_WORKSPACE && dirname(RUNNER_WORKSPACE);
  const installFolders = realPaths([process.execPath, RUNNER_TEMP]).map(runnerAbove);
  return [GITHUB_WORKSPACE, RUNNER_TEMP, RUNNER_TOOL_CACHE, allWorkspaces, ...installFolders];
}

/** All that is in the tool cache, but for the dependencies of the repositories that share the runner. */
function cachedTools(): string[] {
  const paths = realPaths([process.env.RUNNER_TOOL_CACHE]).flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name === STORE_FOLDER ? [] : join(folder, name))),
  );
  return realPaths(paths);
}

/** A runner keeps its credentials beside its `.runner` file. */
function runnerAbove(path: string): string | undefined {
  if (path === '/') return undefined;
  return existsSync(join(path, '.runner')) ? path : runnerAbove(dirname(path));
}
