import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '@slipway/core';
import { installPinned } from '@slipway/workspace';
import { EngineError } from './errors.ts';
import { type EngineName, type Pin, pinOf } from './pins.ts';

const START_TIMEOUT_MS = 60_000;

const run = promisify(execFile);

/** Returns the path of the engine's program, which has been seen to start. Downloads it only if the cache lacks it. */
export function installEngine(engine: EngineName, toolCache: string): Promise<string> {
  return installPin(pinOf(engine), toolCache);
}

export async function installPin(pin: Pin, toolCache: string): Promise<string> {
  const folder = resolve(toolCache, 'slipway', pin.name.replace(/^@.*\//, ''), pin.version);
  await installPinned(pin, folder).catch((error: unknown) => {
    throw new EngineError('install', messageOf(error), { cause: error });
  });
  await proveStarts(pin, folder);
  return join(folder, pin.program);
}

async function proveStarts(pin: Pin, folder: string): Promise<void> {
  try {
    const options = { cwd: folder, env: { HOME: folder }, timeout: START_TIMEOUT_MS };
    const { stdout } = await run(join(folder, pin.program), ['--version'], options);
    // Codex's packages carry their platform after the version.
    const version = pin.version.replace(/-.*/, '');
    if (!stdout.includes(version)) throw new Error(`It did not report version ${version}.`);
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
