import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Effort } from '@slipway/core';
import { stringify } from 'smol-toml';
import type { Invocation, Request, Setup } from '../engine.ts';
import { mentionedSkillsOff } from './skills.ts';

// The bundler finds a file only by its literal path.
const FILE_TOOLS = new URL('./file-tools.ts', import.meta.url);

/** `xhigh` is the highest that every model in Codex's catalogue takes. */
const EFFORT: Record<Effort, string> = { low: 'low', medium: 'medium', high: 'high', max: 'xhigh' };

const FEATURES_OFF = [
  ...['apps', 'plugins', 'tool_suggest', 'hooks', 'skill_mcp_dependency_install'],
  ...['browser_use', 'computer_use', 'image_generation', 'goals', 'sleep_tool'],
  // The proxy reads each request, and decides when a provider is down.
  ...['enable_request_compression', 'unbounded_connection_retries'],
  // It would run the shell's start-up files, which can put other programs first on PATH.
  'shell_snapshot',
];

/** The proxy ends a run whose provider stays down or silent, so Codex must not give up first. */
const PATIENCE = { request_max_retries: 10, stream_max_retries: 10, stream_idle_timeout_ms: 3_600_000 };

const READING =
  'You have no shell, and the repository is not in your working folder. Read, search and list its files with the tools of the `files` server.';

export async function files(setup: Setup): Promise<Record<string, string>> {
  const tools = join(setup.orders, 'file-tools.mts');
  const config = { ...common(setup), ...(setup.access === 'read' ? reader(setup, tools) : writer(setup)) };
  return { [join(setup.state, 'config.toml')]: stringify(config), [tools]: await readFile(FILE_TOOLS, 'utf8') };
}

function common({ model, effort, proxy, workspace, access }: Setup): object {
  const off = [...FEATURES_OFF, ...(access === 'read' ? ['shell_tool', 'view_image'] : [])];
  return {
    model,
    // Left to itself, Codex asks its strongest models for `low`.
    model_reasoning_effort: EFFORT[effort ?? 'medium'],
    model_provider: 'slipway',
    model_providers: {
      slipway: {
        name: 'Slipway',
        base_url: `${proxy.url}/v1`,
        env_key: 'SLIPWAY_RUN_KEY',
        wire_api: 'responses',
        ...PATIENCE,
      },
    },
    approval_policy: 'never',
    allow_login_shell: false,
    shell_environment_policy: { exclude: ['SLIPWAY_RUN_KEY'] },
    web_search: 'disabled',
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    feedback: { enabled: false },
    agents: { enabled: false },
    tools: { experimental_request_user_input: { enabled: false } },
    features: Object.fromEntries(off.map((feature) => [feature, false])),
    // Settings, hooks, servers, instructions and skills would come from the change under test.
    projects: { [workspace]: { trust_level: 'untrusted' } },
    project_doc_max_bytes: 0,
    skills: { include_instructions: false, bundled: { enabled: false } },
  };
}

/** Slipway's sandbox is the wall, and Codex's own cannot start inside it. */
function writer({ system }: Setup): object {
  return { developer_instructions: system.toWellFormed(), sandbox_mode: 'danger-full-access' };
}

/** Codex reads only through its shell, which would also run the repository's code. This mode makes it refuse patches. */
function reader({ system, executable, workspace }: Setup, tools: string): object {
  const ripgrep = join(packageOf(executable), 'codex-path/rg');
  return {
    developer_instructions: `${READING}\n\n${system.toWellFormed()}`,
    sandbox_mode: 'read-only',
    include_permissions_instructions: false,
    mcp_servers: { files: { command: process.execPath, args: [tools, workspace, ripgrep], required: true } },
  };
}

export function invocation(request: Request): Invocation {
  // A reader's tools find the workspace by themselves, and where it starts there are no skills to find.
  const noSkills =
    request.access === 'read'
      ? `--cd=${request.orders}`
      : `--config=skills.config=${mentionedSkillsOff(request.prompt, request.workspace)}`;
  const argv = [
    ...[request.executable, 'exec', noSkills, ...(request.conversation ? ['resume', request.conversation] : [])],
    ...['--json', '--strict-config', '--skip-git-repo-check', '--ignore-rules'],
    ...request.images.map(({ file }) => `--image=${file}`),
    ...['--', '-'],
  ];
  return {
    argv,
    env: { CODEX_HOME: request.state, SLIPWAY_RUN_KEY: request.proxy.key },
    stdin: request.prompt,
    readable: [packageOf(request.executable), ...(request.access === 'read' ? [dirname(process.execPath)] : [])],
  };
}

/** The folder with the program's helpers. */
function packageOf(executable: string): string {
  return dirname(dirname(executable));
}
