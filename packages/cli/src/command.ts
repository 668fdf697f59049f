import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UserError } from '@slipway/core';

export const HELP = `Usage: slipway try [--repo DIR] [--scenario FILE | --live "ASK"] [--deploy] [--out DIR] [--json]
       slipway check-mac [--repo DIR]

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
                   copy of its last commit.`;

const OPTIONS = {
  repo: { type: 'string' },
  scenario: { type: 'string' },
  live: { type: 'string' },
  deploy: { type: 'boolean' },
  out: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** Paths are absolute. */
export interface TryOptions {
  repo?: string;
  scenario?: string;
  live?: string;
  deploy: boolean;
  out?: string;
  json: boolean;
}

export type Command =
  { name: 'help' | 'version' } | { name: 'check-mac'; repo?: string } | { name: 'try'; options: TryOptions };

export function parseCommand(args: string[]): Command {
  const { values, positionals } = parse(args);
  const [name = 'help', extra] = positionals;
  if (values.version) return { name: 'version' };
  if (values.help || name === 'help') return { name: 'help' };
  if (name !== 'try' && name !== 'check-mac') throw misuse(`There is no command "${name}".`);
  if (extra !== undefined) throw misuse(`"${extra}" belongs to no option. Put quotes around a value that has spaces.`);

  const blank = Object.entries(values).find(([, value]) => typeof value === 'string' && value.trim() === '');
  if (blank) throw misuse(`--${blank[0]} is empty. Give it a value.`);
  if (name === 'check-mac') {
    const stray = Object.keys(values).find((option) => option !== 'repo');
    if (stray) throw misuse(`--${stray} is an option of try, not of check-mac.`);
    return { name, repo: located(values.repo) };
  }

  const { repo, scenario, live, out, deploy = false, json = false } = values;
  if (scenario && live) throw misuse('Give either --scenario or --live, not both.');
  if (repo && !scenario && !live) throw misuse('Say what to do in that repository, with --scenario or --live.');
  return { name, options: { repo: located(repo), scenario: located(scenario), live, deploy, out: located(out), json } };
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // Node goes on to advise on positional arguments, which no command here takes.
    throw misuse(`${error.message.replace(/\. To specify a positional.*/s, '').replace(/\.$/, '')}.`);
  }
}

/** `npm run` starts us in Slipway's folder, and keeps the one that the user was in as INIT_CWD. */
function located(path: string | undefined): string | undefined {
  return path && resolve(process.env.INIT_CWD ?? '', path);
}

function misuse(problem: string): UserError {
  return new UserError(`${problem} See slipway --help.`);
}
