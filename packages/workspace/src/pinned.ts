import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf, UserError } from '@slipway/core';
import { actionsStore, isHosted, orWithout } from './cache/store.ts';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

const run = promisify(execFile);

export interface PinnedPackage {
  name: string;
  version: string;
  /** Of the tarball, as npm writes it: `sha512-` and base64. */
  integrity: string;
}

/** Unpacks exactly that package as `folder`, unless it is there already. None of its scripts run. */
export async function installPinned(pin: PinnedPackage, folder: string): Promise<void> {
  if (existsSync(folder)) return;
  await download(pin, folder).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    const remedy = `Check that npm can reach its registry, and that ${dirname(folder)} is writable and has 1 GB free.`;
    throw new UserError(`${pin.name} could not be installed. ${remedy}\n${messageOf(error)}`, { cause: error });
  });
}

/** The folder appears in one rename, so no caller ever sees half of it. */
async function download(pin: PinnedPackage, folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  try {
    const tarball = isHosted() ? await throughActionsCache(pin, staging) : await fromRegistry(pin, staging);
    await run('tar', ['-xzf', tarball], { cwd: staging });
    await rename(join(staging, 'package'), folder).catch((error: unknown) => {
      // Another caller got there first, with the same bytes.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** The tarball is kept as it came, so the pin vouches for it again, whoever saved it and whenever. */
async function throughActionsCache(pin: PinnedPackage, staging: string): Promise<string> {
  const key = `slipway-pinned-${createHash('sha256').update(pin.integrity).digest('hex')}`;
  const found = await orWithout(`The cached ${pin.name} is unusable`, async () => {
    const store = await actionsStore();
    const tarball = await store.get(key, staging);
    if (tarball && !(await isPinned(pin, tarball))) throw new Error(`The entry ${key} is not the pinned file.`);
    return { store, tarball };
  });
  if (found?.tarball) return found.tarball;

  const tarball = await fromRegistry(pin, staging);
  if (found?.store.writable) await orWithout(`${pin.name} could not be cached`, () => found.store.put(key, tarball));
  return tarball;
}

async function fromRegistry(pin: PinnedPackage, staging: string): Promise<string> {
  const pack = ['pack', '--loglevel=error', '--ignore-scripts', `${pin.name}@${pin.version}`];
  await run('npm', pack, { cwd: staging, timeout: DOWNLOAD_TIMEOUT_MS });
  const name = (await readdir(staging)).find((file) => file.endsWith('.tgz'));
  if (!name) throw new Error('npm reported success but left no file.');
  if (await isPinned(pin, join(staging, name))) return join(staging, name);
  throw new UserError(
    `The registry's ${pin.name}@${pin.version} is not the file that Slipway was released with, so it was not ` +
      'installed. Check which registry npm uses, with `npm config get registry`.',
  );
}

async function isPinned(pin: PinnedPackage, tarball: string): Promise<boolean> {
  const hash = createHash('sha512');
  for await (const chunk of createReadStream(tarball)) hash.update(chunk);
  return `sha512-${hash.digest('base64')}` === pin.integrity;
}
