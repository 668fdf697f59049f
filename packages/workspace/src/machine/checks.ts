/** Each check returns what is wrong, as sentences that end with the remedy. */
import { mkdirSync, mkdtempSync, rmdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@slipway/core';
import { coerce, gte } from 'semver';
import { cannotStart, isOnPath, MAC_REMEDY, packagesFault } from '../sandbox/machine.ts';
import { ask } from './programs.ts';

const OLDEST_GIT = '2.39.0';
const MEGABYTE = 1e6;

/** The namespaces and mounts that every command in the sandbox gets. */
const TRIAL = '--unshare-user --unshare-pid --unshare-net --ro-bind / / --dev /dev --proc /proc -- /bin/sh -c :';

export async function checkGit(): Promise<string[]> {
  const { ok, text, reason } = await ask('git', ['--version']);
  const version = coerce(text);
  if (ok && version && gte(version, OLDEST_GIT)) return [];
  const fault = ok ? `git is ${version ?? 'of no known version'}` : `git does not run: ${reason}`;
  return [`${fault}. Install git 2.39 or later, and put it on the runner's PATH.`];
}

export function checkInstallers(): string[] {
  const remedies = { npm: 'Install Node.js with npm', tar: 'Install it' };
  return Object.entries(remedies)
    .filter(([program]) => !isOnPath(program))
    .map(
      ([program, remedy]) => `${program} is not on PATH, and it installs the engine and the browser driver. ${remedy}.`,
    );
}

/** On Linux, the sandbox needs it anyway. */
export function checkRipgrep(): string[] {
  return isOnPath('rg') ? [] : ['rg is not on PATH, and OpenCode searches with it. Run: brew install ripgrep'];
}

export async function checkSandbox(): Promise<string[]> {
  if (process.platform === 'darwin') {
    return isOnPath('sandbox-exec') ? [] : [`The sandbox cannot start on this machine. ${MAC_REMEDY}`];
  }
  const missing = packagesFault();
  const trial = isOnPath('bwrap') ? await ask('bwrap', TRIAL.split(' ')) : undefined;
  return [...(missing ? [missing] : []), ...(trial && !trial.ok ? [cannotStart(`${trial.reason}.`).message] : [])];
}

/** `variable` is the one that names the folder. */
export function checkWritable(folder: string, variable: string): string[] {
  try {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, '.trial-')));
    return [];
  } catch (error) {
    return [`${folder} (${variable}) cannot be written: ${messageOf(error)}. Give that folder to the runner's user.`];
  }
}

export function checkRoom(folder: string, megabytes: number): string[] {
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / MEGABYTE);
  if (free >= megabytes) return [];
  return [`The disk of ${folder} has ${free} MB free, and this job needs ${megabytes} MB. Make room there.`];
}
