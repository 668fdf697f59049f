import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '@slipway/core';
import { installPinned } from '@slipway/workspace';
import { claude } from './claude/index.ts';
import type { Pin } from './engine.ts';
import { EngineError } from './errors.ts';

const START_TIMEOUT_MS = 60_000;

const run = promisify(execFile);

/** Returns the path of the engine's program, which has been seen to start. Downloads it only if the cache lacks it. */
export function installEngine(toolCache: string): Promise<string> {
  return installPin(claude.pin(), toolCache);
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
