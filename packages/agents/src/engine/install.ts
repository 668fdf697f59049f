import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '@slipway/core';
import { claude } from './claude/index.ts';
import type { Pin } from './engine.ts';
import { EngineError } from './errors.ts';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const START_TIMEOUT_MS = 60_000;

const run = promisify(execFile);

/** Returns the path of the engine's program, which has been seen to start. Downloads it only if the cache lacks it. */
export function installEngine(toolCache: string): Promise<string> {
  return installPin(claude.pin(), toolCache);
}

export async function installPin(pin: Pin, toolCache: string): Promise<string> {
  const folder = resolve(toolCache, 'slipway', pin.name.replace(/^@.*\//, ''), pin.version);
  if (!existsSync(folder)) {
    await download(pin, folder).catch((error: unknown) => {
      if (error instanceof EngineError) throw error;
      const remedy = `Check that npm can reach its registry, and that ${toolCache} is writable and has 1 GB free.`;
      throw new EngineError('install', `${pin.name} could not be installed. ${remedy}\n${messageOf(error)}`, {
        cause: error,
      });
    });
  }
  await proveStarts(pin, folder);
  return join(folder, pin.program);
}

/** The folder appears in one rename, so no caller ever sees half of it. */
async function download(pin: Pin, folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  try {
    const pack = ['pack', '--loglevel=error', '--ignore-scripts', `${pin.name}@${pin.version}`];
    await run('npm', pack, { cwd: staging, timeout: DOWNLOAD_TIMEOUT_MS });
    const tarball = (await readdir(staging)).find((name) => name.endsWith('.tgz'));
    if (!tarball) throw new Error('npm reported success but left no file.');
    await checkIntegrity(pin, join(staging, tarball));
    await run('tar', ['-xzf', tarball], { cwd: staging });
    await rename(join(staging, 'package'), folder).catch((error: unknown) => {
      // Another caller got there first, with the same bytes.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

async function checkIntegrity(pin: Pin, tarball: string): Promise<void> {
  const hash = createHash('sha512');
  for await (const chunk of createReadStream(tarball)) hash.update(chunk);
  if (`sha512-${hash.digest('base64')}` === pin.integrity) return;
  throw new EngineError(
    'install',
    `The registry's ${pin.name}@${pin.version} is not the file that Slipway was released with, so it was not ` +
      'installed. Check which registry npm uses, with `npm config get registry`.',
  );
}

async function proveStarts(pin: Pin, folder: string): Promise<void> {
  try {
    const options = { cwd: folder, env: { HOME: folder }, timeout: START_TIMEOUT_MS };
    const { stdout } = await run(join(folder, pin.program), ['--version'], options);
    if (!stdout.includes(pin.version)) throw new Error(`It did not report version ${pin.version}.`);
  } catch (error) {
    const { signal } = error as { signal?: string };
    const cause = signal === 'SIGILL' ? 'It needs a processor with AVX, which this one lacks.' : messageOf(error);
    throw new EngineError(
      'install',
      `${pin.name} does not start on this machine. Delete ${folder} to fetch it again, or use another runner.\n${cause}`,
      { cause: error },
    );
  }
}
