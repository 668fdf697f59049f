import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UserError } from '@slipway/core';
import { checkCommand } from './command.ts';
import { inheritEnvironment } from './environment.ts';
import { makeHome, ownTools } from './home.ts';
import { launchScript, quote } from './launch.ts';
import { cannotStart, prepareMachine } from './machine.ts';
import { isWithin } from './paths.ts';
import { checkServicePorts } from './services.ts';
import type { RunResult, Sandbox, SandboxOptions, SandboxRunOptions } from './types.ts';
import { viewOfMachine } from './view.ts';
import { type Site, wallsFor } from './walls.ts';

type Runtime = typeof import('./runtime.ts');

const PREFLIGHT_TIMEOUT_MS = 60_000;

/** Opens a sandbox and proves that it starts, but not that its walls hold. */
export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  checkServicePorts(options.servicePorts ?? []);
  await prepareMachine();
  const site = await prepareSite(options);
  // Loaded late, so that jobs that open no sandbox do not pay for it.
  const runtime = await import('./runtime.ts');
  await runtime.inTurn(runtime.acquire).catch((error: unknown) => {
    throw error instanceof UserError ? error : cannotStart(messageOf(error), error);
  });

  let closing: Promise<void> | undefined;
  const sandbox: Sandbox = {
    workspace: options.workspace,
    home: site.home,
    async run(command: string, runOptions: SandboxRunOptions): Promise<RunResult> {
      if (closing) throw new Error('The sandbox is closed.');
      return await runtime.inTurn(() => runInside(runtime, site, command, runOptions));
    },
    close(): Promise<void> {
      closing ??= runtime.inTurn(runtime.release);
      return closing;
    },
  };

  try {
    const { exitCode, tail } = await sandbox.run('true', { timeoutMs: PREFLIGHT_TIMEOUT_MS });
    if (exitCode !== 0) throw cannotStart(tail || 'a trial command did not finish.');
    return sandbox;
  } catch (error) {
    await sandbox.close();
    throw error;
  }
}

async function prepareSite(options: SandboxOptions): Promise<Site> {
  await mkdir(options.scratch, { recursive: true });
  const [workspace, scratch] = await Promise.all([realpath(options.workspace), realpath(options.scratch)]);
  if (isWithin(scratch, workspace)) throw new Error('The scratch folder must be outside the workspace.');

  const folders = await makeHome(scratch);
  const launch = join(scratch, 'launch');
  await mkdir(launch, { mode: 0o700 });

  const inherited = inheritEnvironment(process.env);
  return {
    ...folders,
    launch,
    workspace,
    hosts: options.hosts,
    servicePorts: [...new Set(options.servicePorts)],
    givenEnv: options.env ?? {},
    env: { ...inherited.variables, HOME: folders.home, TMPDIR: folders.tmp },
    view: viewOfMachine(inherited, [workspace, scratch]),
  };
}

async function runInside(
  runtime: Runtime,
  site: Site,
  command: string,
  options: SandboxRunOptions,
): Promise<RunResult> {
  const { platform } = runtime;
  const given = { ...site.givenEnv, ...options.env };
  checkCommand(command, given);
  const walls = wallsFor(site, options);
  const script = join(site.launch, `${randomUUID()}.sh`);
  const env = { ...site.env, ...ownTools(site.home, site.env.PATH), ...platform.variables(site, walls), ...given };
  await writeFile(script, launchScript(platform.prelude(site, walls), command, site.workspace, env));
  // Ended while it is still mounting, bubblewrap leaves a child that carries on. That child must find nothing to run.
  const removeScript = (): void => rmSync(script, { force: true });
  const outside = { ...options, cwd: site.launch, env: { PATH: site.env.PATH }, beforeSignal: removeScript };
  try {
    // With `exec`, bubblewrap is our own child, and takes everything inside with it if this process is killed.
    return await runtime.behindWalls(`exec /bin/bash ${quote(script)}`, site, walls, (line) =>
      platform.run(['/bin/sh', '-c', `exec ${line}`], outside),
    );
  } finally {
    removeScript();
  }
}
