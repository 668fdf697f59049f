import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Api, Effort } from '@slipway/core';
import type { Invocation, Request, Setup } from '../engine.ts';

// The bundler finds a file only by its literal path.
const PLUGIN = new URL('./plugin.ts', import.meta.url);

/** The clients that are built into OpenCode, and how each is told the effort. */
const CLIENTS: Record<Api, { npm: string; options(effort: Effort): object }> = {
  messages: { npm: '@ai-sdk/anthropic', options: (effort): object => ({ effort }) },
  responses: {
    npm: '@ai-sdk/openai',
    options: (effort): object => ({ reasoningEffort: effort === 'max' ? 'xhigh' : effort, forceReasoning: true }),
  },
  chat: {
    npm: '@ai-sdk/openai-compatible',
    options: (effort): object => ({ reasoningEffort: effort === 'max' ? 'high' : effort }),
  },
};

const SWITCHED_OFF = [
  ...['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS'],
  ...['PROJECT_CONFIG', 'EXTERNAL_SKILLS', 'CLAUDE_CODE'],
];

const SHELL_TIMEOUT_MS = 15 * 60_000;
/** Slipway ends a run whose provider stays silent. OpenCode would ask again sooner, and be charged twice. */
const SILENCE_MS = 60 * 60_000;

/**
 * OpenCode runs the plugins of the folder that it starts in and of those above, whatever it is told, and attaches the
 * instructions that it finds below. So it starts in its own config folder, the one place where it looks no further, and
 * the plugin points its tools at the workspace. That folder is read-only, which also keeps it from calling npm.
 */
function startingFolder({ orders }: Setup): string {
  return join(orders, 'opencode');
}

export async function files(setup: Setup): Promise<Record<string, string>> {
  const folder = startingFolder(setup);
  const plugin = join(setup.orders, 'plugin.ts');
  return {
    [join(folder, 'opencode.json')]: JSON.stringify(config(setup, plugin)),
    // It would try to write this.
    [join(folder, '.gitignore')]: '',
    [plugin]: await readFile(PLUGIN, 'utf8'),
  };
}

function config(setup: Setup, plugin: string): object {
  const { model, effort, proxy, workspace } = setup;
  const client = CLIENTS[setup.provider.api];
  const abilities = {
    modalities: { input: ['text', 'image'], output: ['text'] },
    limit: { context: 200_000, output: 32_000 },
    options: effort && client.options(effort),
  };
  const options = { baseURL: `${proxy.url}/v1`, apiKey: proxy.key, chunkTimeout: SILENCE_MS };
  return {
    $schema: 'https://opencode.ai/config.json',
    model: `slipway/${model}`,
    enabled_providers: ['slipway'],
    provider: { slipway: { npm: client.npm, options, models: { [model]: abilities } } },
    instructions: [setup.systemFile],
    plugin: [[pathToFileURL(plugin).href, { workspace }]],
    permission: permissions(setup),
    share: 'disabled',
    snapshot: false,
    lsp: false,
    formatter: false,
  };
}

/** The last rule that matches holds. The lists leave out the web, sub-agents and skills. */
function permissions({ access, workspace }: Setup): object {
  // The budget ends an agent that repeats itself.
  const reading = { '*': 'deny', read: 'allow', grep: 'allow', glob: 'allow', doom_loop: 'allow' };
  if (access === 'read') return { ...reading, external_directory: { '*': 'deny', [`${workspace}/*`]: 'allow' } };
  return { ...reading, edit: 'allow', bash: 'allow', external_directory: 'allow' };
}

export function invocation(request: Request): Invocation {
  const argv = [
    // Without a title, it asks the model for one.
    ...[request.executable, 'run', '--format=json', '--title=Slipway', `--dir=${startingFolder(request)}`],
    ...(request.conversation ? [`--session=${request.conversation}`] : []),
    ...request.images.map(({ file }) => `--file=${file}`),
  ];
  const env = {
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
    OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(SHELL_TIMEOUT_MS),
    // It loads ~/.opencode too. Unlike HOME, this does not move the agent's commands away from what `setup` installed.
    OPENCODE_TEST_HOME: request.orders,
    XDG_CONFIG_HOME: request.orders,
    XDG_DATA_HOME: join(request.state, 'data'),
    XDG_CACHE_HOME: join(request.state, 'cache'),
    XDG_STATE_HOME: join(request.state, 'state'),
  };
  return { argv, env, stdin: request.prompt };
}
