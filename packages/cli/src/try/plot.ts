import { existsSync, readFileSync, statSync } from 'node:fs';
import { UserError } from '@slipway/core';
import { parseScenario, type RehearsalOptions, type Scenario } from '@slipway/rehearsal';
import { DEMO_SCENARIO } from '@slipway/starter';
import type { TryOptions } from '../command.ts';

const LARGEST_SCENARIO_MB = 1;
const LONGEST_ASK = 65_536;
const LONGEST_TITLE = 72;

const LIVE_SECRETS = ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN', 'OPENAI_API_KEY', 'MODEL_KEYS'];
const LIVE_ADDRESSES = ['ANTHROPIC_BASE_URL', 'OPENAI_BASE_URL'];

/** What will happen in a rehearsal, and which model takes part. */
export interface Plot extends Scenario {
  liveModel?: RehearsalOptions['liveModel'];
}

export function readPlot({ live, scenario = DEMO_SCENARIO }: TryOptions): Plot {
  if (live) return { steps: [{ open: [issueFor(live)] }], agents: {}, liveModel: liveModel() };

  if (!existsSync(scenario) || !statSync(scenario).isFile()) {
    throw new UserError(`There is no file at ${scenario}. Give --scenario a YAML file, such as ${DEMO_SCENARIO}.`);
  }
  if (statSync(scenario).size > LARGEST_SCENARIO_MB * 1024 * 1024) {
    throw new UserError(`${scenario} is larger than ${LARGEST_SCENARIO_MB} MB. Split it into smaller scenarios.`);
  }
  return parseScenario(readFileSync(scenario, 'utf8'), scenario);
}

function issueFor(ask: string): { title: string; body: string } {
  const body = ask.trim();
  if (body.length > LONGEST_ASK)
    throw new UserError('The ask is longer than an issue can be. Keep it to 65,536 characters.');
  const firstLine = [...body.replace(/\s*\n.*/s, '')];
  const title = firstLine.length > LONGEST_TITLE ? [...firstLine.slice(0, LONGEST_TITLE - 1), '…'] : firstLine;
  return { title: title.join(''), body };
}

/** The only place that reads a key from this machine. */
function liveModel(): Plot['liveModel'] {
  const read = (names: readonly string[]): [string, string][] =>
    names.map((name): [string, string] => [name, process.env[name]?.trim() ?? '']).filter(([, value]) => value !== '');
  const [secrets, vars] = [read(LIVE_SECRETS), read(LIVE_ADDRESSES)];
  if (secrets.length === 0) {
    throw new UserError(`--live needs a model key. Set ${LIVE_SECRETS.join(' or ')}, then try again.`);
  }
  for (const [name, url] of vars) {
    if (/^https?:$/.test(URL.parse(url)?.protocol ?? '')) continue;
    throw new UserError(`${name} is not an http or https address. Mend it, or unset it to use the provider's own.`);
  }
  return { secrets: Object.fromEntries(secrets), vars: Object.fromEntries(vars) };
}
