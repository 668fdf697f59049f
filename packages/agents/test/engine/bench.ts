import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import type { Api } from '@slipway/core';
import { openSandbox } from '@slipway/workspace';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { type Role, startModel, type Turn } from '../../../rehearsal/src/model/index.ts';
import { type Activity, type AgentOptions, installEngine, openAgent } from '../../src/engine/index.ts';
import { ANTHROPIC, BOTTOMLESS } from '../proxy/provider.ts';

export const TOOL_CACHE = join(import.meta.dirname, '../../../../.slipway/tools');

export const answerSchema = z.object({ outcome: z.enum(['done', 'stuck']), summary: z.string() });

export async function temporaryFolder() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'slipway-engine-')));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

interface Bench extends Partial<Omit<AgentOptions, 'locked'>> {
  role?: Role;
  turns?: Turn[];
  /** The folder for all of it. */
  root?: string;
  files?: Record<string, string | Buffer>;
  /** Relative to the workspace. */
  locked?: string[];
  /** A shell script that stands in for the CLI. */
  fake?: string;
  api?: Api;
  provider?: Partial<AgentOptions['endpoint']>;
}

/** An agent in a real sandbox, in front of the scripted model. All is closed when the test ends. */
export async function bench(setting: Bench) {
  const { engine = 'claude', api = 'messages', role = 'builder', turns = [{}], files = {}, locked = [] } = setting;
  const { fake, provider, root = await temporaryFolder() } = setting;
  const workspace = join(root, 'workspace');
  await mkdir(workspace);
  for (const [path, text] of Object.entries(files)) await write(join(workspace, path), text);

  const requests: { headers: IncomingHttpHeaders; body: string }[] = [];
  const onRequest = requests.push.bind(requests);
  const model = await startModel({ scripts: { '*': { [role]: turns } }, titleOf: () => 'A title', onRequest });
  onTestFinished(() => model.close());
  const sandbox = await openSandbox({ workspace, scratch: join(root, 'sandbox'), hosts: [] });
  onTestFinished(() => sandbox.close());

  const activities: Activity[] = [];
  const agent = await openAgent({
    engine,
    executable: fake
      ? await write(join(root, 'fake/bin/cli'), `#!/bin/bash\n${fake}`)
      : await installEngine(engine, TOOL_CACHE),
    sandbox,
    scratch: join(root, 'agent'),
    system: `You are the ${role} on a team of coding agents, working on issue #7.\nBe brief.`,
    access: 'write',
    model: 'claude-sonnet-5-6',
    endpoint: { ...ANTHROPIC, api, secret: 'THE_KEY', url: model.url, key: model.key, ...provider },
    purse: BOTTOMLESS,
    timeoutMs: 120_000,
    idleMs: 120_000,
    onActivity: (activity) => activities.push(activity),
    ...setting,
    locked: locked.map((path) => join(workspace, path)),
  });
  onTestFinished(() => agent.close());
  /** All that has reached the provider. */
  const sent = () => requests.map(({ body }) => body).join('\n');
  return { agent, model, sandbox, root, workspace, activities, requests, sent };
}

export async function filesIn(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => !entry.isDirectory());
  return files.map(({ parentPath, name }) => relative(folder, join(parentPath, name))).sort();
}

/** The kernel ends a sandbox's processes a moment after its first one, so a dying one gets time to go. */
export async function expectNoProcessIn(folder: string) {
  await expect.poll(() => processesIn(folder), { timeout: 5000 }).toEqual([]);
}

async function processesIn(folder: string) {
  const found: string[] = [];
  for (const id of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    // A process may end between the listing and the reading.
    const read = (name: string) => readFile(`/proc/${id}/${name}`, 'utf8').catch(() => '');
    if ((await read('environ')).includes(folder)) found.push(await read('cmdline'));
  }
  return found;
}

async function write(path: string, text: string | Buffer) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { mode: 0o755 });
  return path;
}
