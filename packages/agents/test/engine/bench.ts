import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openSandbox } from '@slipway/workspace';
import { onTestFinished } from 'vitest';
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
  files?: Record<string, string>;
  /** Relative to the workspace. */
  locked?: string[];
  /** A shell script that stands in for the CLI. */
  fake?: string;
  key?: string;
}

/** An agent in a real sandbox, in front of the scripted model. All is closed when the test ends. */
export async function bench({ role = 'builder', turns = [{}], files = {}, locked = [], fake, key, ...rest }: Bench) {
  const root = await temporaryFolder();
  const workspace = join(root, 'workspace');
  await mkdir(workspace);
  for (const [path, text] of Object.entries(files)) await write(join(workspace, path), text);

  const model = await startModel({ scripts: { '*': { [role]: turns } }, titleOf: () => 'A title' });
  onTestFinished(() => model.close());
  const sandbox = await openSandbox({ workspace, scratch: join(root, 'sandbox'), hosts: [] });
  onTestFinished(() => sandbox.close());

  const activities: Activity[] = [];
  const agent = await openAgent({
    executable: fake
      ? await write(join(root, 'fake/cli'), `#!/bin/bash\n${fake}`)
      : await installEngine('claude', TOOL_CACHE),
    sandbox,
    scratch: join(root, 'agent'),
    system: `You are the ${role} on a team of coding agents, working on issue #7.\nBe brief.`,
    access: 'write',
    locked: locked.map((path) => join(workspace, path)),
    model: 'claude-sonnet-5-6',
    endpoint: { ...ANTHROPIC, url: model.url, key: key ?? model.key },
    purse: BOTTOMLESS,
    timeoutMs: 120_000,
    idleMs: 120_000,
    onActivity: (activity) => activities.push(activity),
    ...rest,
  });
  onTestFinished(() => agent.close());
  return { agent, model, sandbox, root, workspace, activities };
}

/** The command lines of the processes that work in `folder`. */
export async function processesIn(folder: string) {
  const found: string[] = [];
  for (const id of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    // A process may end between the listing and the reading.
    const read = (name: string) => readFile(`/proc/${id}/${name}`, 'utf8').catch(() => '');
    if ((await read('environ')).includes(folder)) found.push(await read('cmdline'));
  }
  return found;
}

async function write(path: string, text: string) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { mode: 0o755 });
  return path;
}
