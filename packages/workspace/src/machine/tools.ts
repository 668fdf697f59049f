/** Puts the config's `tools` on this process's PATH, from which the sandbox and the deploy commands take theirs. */
import { existsSync, globSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Tool, Tools } from '@slipway/core';
import { coerce, rcompare, satisfies } from 'semver';
import { say } from '../log.ts';
import { inheritEnvironment } from '../sandbox/environment.ts';
import { isOnPath } from '../sandbox/machine.ts';
import { ask } from './programs.ts';

/** `folder` is the one that GitHub's setup actions use in the tool cache. */
const KNOWN: Record<Tool, { program: string; flag: string; folder: string }> = {
  node: { program: 'node', flag: '--version', folder: 'node' },
  python: { program: 'python3', flag: '--version', folder: 'Python' },
  go: { program: 'go', flag: 'version', folder: 'go' },
  ruby: { program: 'ruby', flag: '--version', folder: 'Ruby' },
  java: { program: 'java', flag: '-version', folder: 'Java_*' },
};

/** Returns what is wrong. `home` is an empty folder: a version manager that needs the real HOME will not have it. */
export async function useTools(tools: Tools, toolCache: string, home: string): Promise<string[]> {
  const faults: string[] = [];
  // Node goes first, since the folder of the one that runs this action may hold other tools too.
  for (const tool of Object.keys(KNOWN) as Tool[]) {
    const range = tools[tool];
    if (range) faults.push(...(await useTool(tool, range, toolCache, home)));
  }
  return faults;
}

async function useTool(tool: Tool, range: string, toolCache: string, home: string): Promise<string[]> {
  const { program, folder } = KNOWN[tool];
  const onPath = await versionOf(tool, program, home);
  if (onPath && satisfies(onPath, range)) return [];

  for (const bin of [...cached(tool, toolCache), ...(tool === 'node' ? ownNode() : [])]) {
    const version = await versionOf(tool, join(bin, program), home);
    if (!version || !satisfies(version, range)) continue;
    process.env.PATH = [bin, process.env.PATH].join(delimiter);
    if (tool === 'java') process.env.JAVA_HOME = dirname(bin);
    if (tool === 'go') delete process.env.GOROOT;
    say(`Using ${tool} ${version}, from ${bin}.`);
    return [];
  }
  const found = onPath ? `PATH has ${onPath}` : `PATH has no ${program} that runs`;
  return [
    `The config asks for ${tool} ${range} (\`tools.${tool}\`). ${found}, and ${join(toolCache, folder)} has none ` +
      "that fits. Install that version and put it on the runner's PATH, or ask for one that the runner has.",
  ];
}

/** The Node that runs this action. Any npm will do, since that starts on the first Node on PATH. */
function ownNode(): string[] {
  const bin = dirname(process.execPath);
  return existsSync(join(bin, 'npm')) || isOnPath('npm') ? [bin] : [];
}

/** The `bin` folders of whole installs, the newest first. */
function cached(tool: Tool, toolCache: string): string[] {
  const arch = process.arch === 'arm64' ? '{arm64,aarch64}' : process.arch;
  return globSync(`${KNOWN[tool].folder}/*/${arch}.complete`, { cwd: toolCache })
    .map((marker) => ({ root: join(toolCache, marker.replace(/\.complete$/, '')), name: marker.split('/')[1] }))
    .sort((a, b) => rcompare(coerce(a.name) ?? '0.0.0', coerce(b.name) ?? '0.0.0'))
    .map(({ root }) => join(root, tool === 'java' && process.platform === 'darwin' ? 'Contents/Home/bin' : 'bin'));
}

async function versionOf(tool: Tool, program: string, home: string): Promise<string | undefined> {
  const { GOROOT: _, ...variables } = inheritEnvironment(process.env).variables;
  const { ok, text } = await ask(program, [KNOWN[tool].flag], { ...variables, HOME: home });
  // Java 8 calls itself 1.8.
  return ok ? coerce(tool === 'java' ? text.replace('"1.', '"') : text)?.version : undefined;
}
