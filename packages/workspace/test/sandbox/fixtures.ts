import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openSandbox, type SandboxRunOptions } from '../../src/sandbox/index.ts';

export const timeoutMs = 120_000;

/** A folder that lasts for the test. Files that start with `#!` are executable. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'slipway-sandbox-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
  return folder;
}

export async function sandboxWith(files: Record<string, string> = {}, hosts: string[] = []) {
  const workspace = folderWith(files);
  const sandbox = await openSandbox({ workspace, scratch: folderWith(), hosts });
  onTestFinished(() => sandbox.close());
  const run = (command: string, options: Partial<SandboxRunOptions> = {}) =>
    sandbox.run(command, { timeoutMs, ...options });
  return { sandbox, workspace, run };
}

/** Returns `host:port`. The sandbox has a 127.0.0.1 of its own, so a server for it listens on 127.0.0.2. */
export async function serve(body: string | Buffer, address = '127.0.0.2') {
  const server = createServer((_, response) => response.end(body)).listen(0, address);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `${address}:${(server.address() as AddressInfo).port}`;
}

/** A number of seconds to `sleep` for, by which the test can find that process again. */
export function uniqueSeconds() {
  return `300.${Math.floor(Math.random() * 1e9)}`;
}

export function isSleeping(seconds: string) {
  return readdirSync('/proc').some((pid) => /^\d+$/.test(pid) && commandLine(pid) === `sleep\0${seconds}\0`);
}

function commandLine(pid: string) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return 'ended since /proc was listed';
  }
}

/** Starts a Node process, standing for a job, whose script has the module under test as `slipway`. */
export function startJob(script: string) {
  const module = new URL('../../src/sandbox/index.ts', import.meta.url);
  const source = `import * as slipway from '${module}';\n${script}`;
  const job = spawn(process.execPath, ['--input-type=module', '-e', source], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void job.kill('SIGKILL'));
  return job;
}
