import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { type EngineName, messageOf } from '@slipway/core';
import { installedWith, installPinned, say } from '@slipway/workspace';
import { EngineError } from './errors.ts';
import { type Pin, pinOf } from './pins.ts';

const START_TIMEOUT_MS = 60_000;

const run = promisify(execFile);

/** Returns the path of the engine's program, which has been seen to start. Downloads it only if the machine lacks it. */
export function installEngine(engine: EngineName, toolCache: string): Promise<string> {
  return installPin(engine, pinOf(engine), toolCache);
}

export async function installPin(command: string, pin: Pin, toolCache: string): Promise<string> {
  const folder = resolve(toolCache, 'slipway', pin.name.replace(/^@.*\//, ''), pin.version);
  const installed = existsSync(folder) ? undefined : await alreadyInstalled(command, pin);
  if (installed) return join(installed, pin.program);
  await installPinned(pin, folder).catch((error: unknown) => {
    throw new EngineError('install', messageOf(error), { cause: error });
  });
  await proveStarts(pin, folder);
  return join(folder, pin.program);
}

/** The pinned package itself, and not its launcher. So the sandbox is shown that one folder, as it is with a download. */
async function alreadyInstalled(command: string, pin: Pin): Promise<string | undefined> {
  // Codex's launcher knows `@openai/codex@1.2.3-linux-x64` as `@openai/codex-linux-x64`.
  const folder = await installedWith(command, pin, pin.name + pin.version.replace(/^[^-]*/, ''));
  if (!folder) return undefined;
  return proveStarts(pin, folder).then(
    () => folder,
    () => void say(`The ${pin.name} in ${folder} does not start, so another copy is fetched.`),
  );
}

async function proveStarts(pin: Pin, folder: string): Promise<void> {
  // OpenCode writes to its HOME even to tell its version, and the installation may be read-only.
  await using home = await mkdtempDisposable(join(tmpdir(), 'engine-'));
  try {
    const options = { cwd: home.path, env: { HOME: home.path }, timeout: START_TIMEOUT_MS };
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
