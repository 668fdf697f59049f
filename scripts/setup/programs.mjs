import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, SetupError } from './run.mjs';

/** The first git whose `patch-id` can tell whitespace apart. */
const OLDEST_GIT = { major: 2, minor: 39 };

/** Each package has the same name in all four package managers. macOS brings its own sandbox. */
const PROGRAMS = [
  { command: 'git', name: 'git', platforms: ['linux', 'darwin'] },
  { command: 'bwrap', name: 'bubblewrap', platforms: ['linux'] },
  { command: 'socat', name: 'socat', platforms: ['linux'] },
  { command: 'rg', name: 'ripgrep', platforms: ['linux', 'darwin'] },
];

const MANAGERS = [
  { command: 'apt-get', refresh: ['update'], install: ['install', '-y'], needsRoot: true },
  { command: 'dnf', install: ['install', '-y'], needsRoot: true },
  { command: 'pacman', install: ['-S', '--needed', '--noconfirm'], needsRoot: true },
  { command: 'brew', install: ['install'], needsRoot: false },
];

/** Makes sure that git and the sandbox's programs are there, installing them if this user may. */
export function installPrograms({ platform, isRoot }) {
  const missing = missingOn(platform);
  if (missing.length > 0) install(missing, isRoot);

  const stillMissing = missingOn(platform);
  if (stillMissing.length > 0) {
    throw new SetupError(`Installed, but not on your PATH: ${stillMissing.join(', ')}. Add their folder to it.`);
  }
  checkGitVersion();
}

export function install(names, isRoot) {
  console.error(`Slipway needs these programs, which are missing: ${names.join(', ')}.`);
  const manager = MANAGERS.find(({ command }) => isOnPath(command));
  if (!manager) throw new SetupError("Install them with your system's package manager, then try again.");

  const needsSudo = manager.needsRoot && !isRoot;
  const commands = [manager.refresh, [...manager.install, ...names]]
    .filter(Boolean)
    .map((args) => [...(needsSudo ? ['sudo'] : []), manager.command, ...args]);
  const line = commands.map((command) => command.join(' ')).join(' && ');
  if (needsSudo && spawnSync('sudo', ['-n', 'true']).status !== 0) {
    throw new SetupError(`Run this, then try again:\n\n  ${line}\n`);
  }

  console.error(`Installing them: ${line}`);
  // One unreachable source fails a refresh without harming the install, so only the last command decides.
  const installed = commands.map((command) => run(command)).at(-1);
  if (!installed) throw new SetupError(`That failed. Mend the fault above and run:\n\n  ${line}\n`);
}

function checkGitVersion() {
  const answer = spawnSync('git', ['--version'], { encoding: 'utf8' }).stdout?.trim();
  const [, major, minor] = (/(\d+)\.(\d+)/.exec(answer) ?? []).map(Number);
  if (major > OLDEST_GIT.major || (major === OLDEST_GIT.major && minor >= OLDEST_GIT.minor)) return;
  throw new SetupError(
    `Slipway needs git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later, and found ${answer || 'one that does not run'}. ` +
      'Get a newer one from https://git-scm.com/downloads, then try again.',
  );
}

function missingOn(platform) {
  return PROGRAMS.filter(({ command, platforms }) => platforms.includes(platform) && !isOnPath(command)).map(
    ({ name }) => name,
  );
}

function isOnPath(command) {
  return onPath(command).length > 0;
}

export function onPath(command) {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
  return paths.filter((path) => existsSync(path));
}
