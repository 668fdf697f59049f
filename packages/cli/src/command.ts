import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UserError } from '@slipway/core';

export const HELP = `Usage: slipway try [--repo DIR] [--scenario FILE | --live "ASK"] [--deploy] [--out DIR] [--json]
       slipway check-mac [--repo DIR]
       slipway work "ASK" [--repo OWNER/NAME]
       slipway listen [--repo OWNER/NAME] [--workflow FILE] [--port PORT [--host ADDRESS]]

\`try\` runs Slipway's real workflows on this machine, against a copy of a repository and a local
stand-in for GitHub. With no options, it takes a feature request on the starter app from label
to staging.

  --repo DIR       Use the last commit of this repository, which is never changed.
  --scenario FILE  What people do, and what the scripted model answers.
  --live "ASK"     Give this ask to a real model, at your cost. Reads those that are set of
                   ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN, OPENAI_API_KEY, MODEL_KEYS,
                   ANTHROPIC_BASE_URL and OPENAI_BASE_URL.
  --deploy         Run the config's deploy command, on this machine and outside the sandbox.
  --out DIR        A new or empty folder for the copy, the logs and the report. The default is
                   a temporary one.
  --json           Print only the outcome, as JSON. Progress goes to stderr.
  -h, --help       Show this.
  -v, --version    Show Slipway's version.

It exits with 0 when everything has come to rest, whatever became of the tasks.

\`check-mac\` tries what Slipway needs of a Mac: the sandbox, Xcode, an iOS runtime and a
simulator. It exits with 1 if a step fails.

  --repo DIR       Also run this repository's setup and iOS proof, outside the sandbox, on a
                   copy of its last commit.

\`work\` opens an issue with the \`agent\` label, as you, and prints its address. The ask's first
line is the title, and - reads the ask from stdin. The token is GH_TOKEN, GITHUB_TOKEN or that
of the GitHub CLI.

  --repo OWNER/NAME  The repository. The default is this folder's origin.

\`listen\` waits for Slack, Telegram and alarms, and starts the intake workflow within seconds.
Its tokens and secrets are environment variables, which docs/listener.md lists.

  --repo OWNER/NAME  The repository. The default is the variable REPOSITORY.
  --workflow FILE    The workflow to start. The default is slipway-intake.yml.
  --port PORT        Take signed webhooks at /alarms/<source>.
  --host ADDRESS     Open that port on this address. The default is 127.0.0.1.`;

const OPTIONS = {
  repo: { type: 'string' },
  scenario: { type: 'string' },
  live: { type: 'string' },
  deploy: { type: 'boolean' },
  out: { type: 'string' },
  json: { type: 'boolean' },
  workflow: { type: 'string' },
  port: { type: 'string' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OPTIONS_OF = new Map([
  ['try', ['repo', 'scenario', 'live', 'deploy', 'out', 'json']],
  ['check-mac', ['repo']],
  ['work', ['repo']],
  ['listen', ['repo', 'workflow', 'port', 'host']],
]);

/** Paths are absolute. */
export interface TryOptions {
  repo?: string;
  scenario?: string;
  live?: string;
  deploy: boolean;
  out?: string;
  json: boolean;
}

export interface WorkOptions {
  /** `-` stands for stdin. */
  ask: string;
  repo?: string;
  /** Where the user is. */
  folder: string;
}

export interface ListenOptions {
  repo?: string;
  workflow: string;
  address?: { host: string; port: number };
}

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'check-mac'; repo?: string }
  | { name: 'try'; options: TryOptions }
  | { name: 'work'; options: WorkOptions }
  | { name: 'listen'; options: ListenOptions };

type Parsed = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

export function parseCommand(args: string[]): Command {
  const { values, positionals } = parse(args);
  const [name = 'help', extra] = positionals;
  if (values.version) return { name: 'version' };
  if (values.help || name === 'help') return { name: 'help' };
  const known = OPTIONS_OF.get(name);
  if (!known) throw misuse(`There is no command "${name}".`);

  const blank = Object.entries(values).find(([, value]) => typeof value === 'string' && value.trim() === '');
  if (blank) throw misuse(`--${blank[0]} is empty. Give it a value.`);
  const stray = Object.keys(values).find((option) => !known.includes(option));
  if (stray) {
    const [owner] = [...OPTIONS_OF].find(([, options]) => options.includes(stray)) ?? [];
    throw misuse(`--${stray} is an option of ${owner}, not of ${name}.`);
  }

  if (name === 'work') {
    if (positionals.length > 2) throw misuse('Put quotes around the ask.');
    return { name, options: { ask: extra ?? '', repo: values.repo, folder: resolve(process.env.INIT_CWD ?? '') } };
  }
  if (extra !== undefined) throw misuse(`"${extra}" belongs to no option. Put quotes around a value that has spaces.`);
  if (name === 'check-mac') return { name, repo: located(values.repo) };
  if (name === 'listen') return { name, options: listenOptions(values) };
  return { name: 'try', options: tryOptions(values) };
}

function listenOptions({ repo, workflow = 'slipway-intake.yml', port, host }: Parsed['values']): ListenOptions {
  const options = { repo, workflow: basename(workflow.trim()) };
  if (port === undefined) {
    if (host) throw misuse('--host needs --port.');
    return options;
  }
  if (!/^\d+$/.test(port.trim()) || Number(port) > 65_535) throw misuse('--port takes a number, up to 65535.');
  return { ...options, address: { host: host?.trim() ?? '127.0.0.1', port: Number(port) } };
}

function tryOptions(values: Parsed['values']): TryOptions {
  const { repo, scenario, live, out, deploy = false, json = false } = values;
  if (scenario && live) throw misuse('Give either --scenario or --live, not both.');
  if (repo && !scenario && !live) throw misuse('Say what to do in that repository, with --scenario or --live.');
  return { repo: located(repo), scenario: located(scenario), live, deploy, out: located(out), json };
}

function parse(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // Node goes on to advise on positional arguments, which only `work` takes.
    const problem = `${error.message.replace(/\. To specify a positional.*/s, '').replace(/\.$/, '')}.`;
    throw misuse(args[0] === 'work' ? `${problem} Put -- before an ask that starts with a dash.` : problem);
  }
}

/** `npm run` starts us in Slipway's folder, and keeps the one that the user was in as INIT_CWD. */
function located(path: string | undefined): string | undefined {
  return path && resolve(process.env.INIT_CWD ?? '', path);
}

function misuse(problem: string): UserError {
  return new UserError(`${problem} See slipway --help.`);
}
