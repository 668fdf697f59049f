// All that Slipway asks of @anthropic-ai/sandbox-runtime. Its Linux layer is called directly, because the layer above
// skips any locked path that looks like a glob (`[id].test.ts`) and leaves /tmp/claude writable.
import { SandboxManager, type SandboxRuntimeConfig } from '@anthropic-ai/sandbox-runtime';
import { getApplySeccompBinaryPath } from '@anthropic-ai/sandbox-runtime/dist/sandbox/generate-seccomp-filter.js';
import { getJavaProxyAgentJarPathAsync } from '@anthropic-ai/sandbox-runtime/dist/sandbox/java-proxy-agent.js';
import {
  LinuxSandboxProfileError,
  wrapCommandWithSandboxLinux,
} from '@anthropic-ai/sandbox-runtime/dist/sandbox/linux-sandbox-utils.js';
import { UserError } from '@slipway/core';
import { realPaths } from './paths.ts';
import { onShutdown } from './shutdown.ts';
import { socketsInView } from './sockets.ts';
import type { Walls } from './walls.ts';

let users = 0;
let listening = false;
let queue: Promise<unknown> = Promise.resolve();

/** A process has one runtime with one list of hosts, so all its sandboxes take turns. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = Promise.allSettled([result]);
  return result;
}

export async function acquire(): Promise<void> {
  seccompHelper();
  await SandboxManager.initialize(allowing([]));
  // The runtime listens for signals to clean up, and would leave a cancelled job running.
  if (!listening) onShutdown();
  listening = true;
  users += 1;
}

export async function release(): Promise<void> {
  users -= 1;
  if (users === 0) await SandboxManager.reset();
}

/** Gives `run` the shell line that runs `command` behind the walls. `emptyFolder` must be outside `walls.writable`. */
export async function behindWalls<T>(
  command: string,
  walls: Walls,
  emptyFolder: string,
  run: (line: string) => Promise<T>,
): Promise<T> {
  const line = await wrap(command, walls, emptyFolder);
  SandboxManager.updateConfig(allowing(walls.hosts));
  try {
    return await run(line);
  } finally {
    SandboxManager.updateConfig(allowing([]));
    SandboxManager.cleanupAfterCommand();
  }
}

async function wrap(command: string, walls: Walls, emptyFolder: string): Promise<string> {
  const javaAgentJarPath = (await getJavaProxyAgentJarPathAsync()) ?? undefined;
  const httpSocketPath = SandboxManager.getLinuxHttpSocketPath();
  const runtimeFiles = realPaths([seccompHelper(), javaAgentJarPath, httpSocketPath]);
  const sockets = walls.unixSockets ? await socketsInView(walls) : [];
  try {
    // The runtime locks .gitmodules, .vscode and more in the current folder, and puts a placeholder where one is
    // missing. In a workspace that would break `git add -A` and forbid honest changes.
    const line = await startIn(emptyFolder, () =>
      wrapCommandWithSandboxLinux({
        command,
        binShell: '/bin/bash',
        readConfig: { denyOnly: [...walls.hidden, ...sockets], allowWithinDeny: [...walls.readable, ...runtimeFiles] },
        writeConfig: { allowOnly: walls.writable, denyWithinAllow: walls.readOnly },
        needsNetworkRestriction: true,
        allowAllUnixSockets: walls.unixSockets,
        httpSocketPath,
        socksSocketPath: SandboxManager.getLinuxSocksSocketPath(),
        proxyAuthToken: SandboxManager.getProxyAuthToken(),
        javaAgentJarPath,
      }),
    );
    return walls.unixSockets ? lockKernelSettings(line) : line;
  } catch (error) {
    if (!(error instanceof LinuxSandboxProfileError) || error.code !== 'too_many_arguments') throw error;
    throw new UserError('The files to lock lie in too many folders. Lock whole folders, or fewer files.', {
      cause: error,
    });
  }
}

/** Root could change them even without its rights. Only the seccomp helper gives the prelude the means to lock them. */
function lockKernelSettings(line: string): string {
  const parts = line.split(' --proc /proc -- ');
  if (parts.length !== 2) throw new Error("The sandbox runtime's command line has no single place that mounts /proc.");
  return parts.join(' --proc /proc --ro-bind /proc/sys /proc/sys -- ');
}

/** Only the synchronous start of `work` sees the other folder, so no other code of ours does. */
function startIn<T>(folder: string, work: () => T): T {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return work();
  } finally {
    process.chdir(before);
  }
}

/** Without its helper the runtime would carry on, and leave Unix sockets open. */
function seccompHelper(): string {
  const helper = getApplySeccompBinaryPath();
  if (helper) return helper;
  throw new UserError(
    `This copy of Slipway has no apply-seccomp helper for ${process.arch}, so the sandbox cannot block Unix sockets. ` +
      'Use an x64 or arm64 runner and a complete release of Slipway.',
  );
}

function allowing(hosts: string[]): SandboxRuntimeConfig {
  return {
    network: { allowedDomains: hosts, deniedDomains: [] },
    filesystem: { allowWrite: [], denyWrite: [], denyRead: [] },
  };
}
