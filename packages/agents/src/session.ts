import { getInput } from '@actions/core';
import { addUsage, endOf, MAX_TRIES, type Refusal, type Role, startOf, type Usage, UserError } from '@slipway/core';
import { readInstructions, redactAll, type Site, type StageJob, say, sayFolded, withContent } from '@slipway/workspace';
import type { ZodType } from 'zod';
import { type Activity, type Agent, type AgentOptions, installEngine, openAgent } from './engine/index.ts';
import { checkEndpoint, type Endpoint } from './proxy/endpoint.ts';
import { retryBriefing } from './roles/briefings.ts';
import { ordersFor } from './roles/orders.ts';

const PROVIDER = 'https://api.anthropic.com';
const IDLE = 10 * 60_000;
const MAX_LOGGED = 20_000;

export type Session = Pick<Agent, 'ask'> & AsyncDisposable;

export interface Writing {
  /** Absolute paths that the agent cannot change. */
  locked: readonly string[];
  /** What its shell gets beside the sandbox's own. */
  grants?: AgentOptions['grants'];
  /** Saves its work after each prompt, even one that failed. */
  keep(): Promise<void>;
}

/** An agent stage calls this first, so that a missing key costs no time. */
export function readEndpoint(): Endpoint {
  const key = getInput('model-key');
  if (!key) {
    throw new UserError(
      "The secret ANTHROPIC_API_KEY is not set. Add it under the repository's Settings, Secrets and variables, Actions.",
    );
  }
  return checkEndpoint({ key, url: getInput('model-url') || PROVIDER });
}

/** Starts a role's agent on a site. Without `writing`, it has no shell and can change nothing. */
export async function openSession(
  role: Role,
  job: StageJob,
  site: Site,
  endpoint: Endpoint,
  writing?: Writing,
): Promise<Session> {
  const { engine, model, timeout } = job.config.agents[role];
  const [executable, instructions] = await Promise.all([
    installEngine(engine, job.toolCache),
    readInstructions(job.git, site.baseFiles),
  ]);
  let logged = Promise.resolve();
  const agent = await openAgent({
    executable,
    endpoint,
    model,
    sandbox: site.sandbox,
    scratch: await site.folder(),
    system: await ordersFor(role, job.task.issue, instructions),
    images: await imagesOf(job),
    access: writing ? 'write' : 'read',
    locked: writing?.locked ?? [],
    grants: writing?.grants,
    timeoutMs: timeout,
    idleMs: IDLE,
    onActivity: (activity) => {
      logged = logged.then(() => log(role, activity));
    },
  });
  job.made.engine = engine;
  const earlier = job.made.usage;
  job.made.usage = (): Usage => addUsage(earlier(), agent.usage());

  async function ask<Answer>(prompt: string, schema: ZodType<Answer>): Promise<Answer> {
    sayFolded(`${role}: the prompt (${model})`, startOf(prompt, MAX_LOGGED));
    try {
      const answer = await agent.ask(prompt, schema);
      await logged;
      sayFolded(`${role}: the answer`, JSON.stringify(await redactAll(answer), null, 2));
      return answer;
    } finally {
      await logged;
      await writing?.keep();
    }
  }
  return { ask, [Symbol.asyncDispose]: agent.close };
}

async function imagesOf({ git, task }: StageJob): Promise<AgentOptions['images']> {
  const files = task.images.flatMap(({ picture }) =>
    picture ? { id: picture.blob, mode: '100644', type: picture.type } : [],
  );
  return (await Array.fromAsync(withContent(git, files))).map(([{ type }, content]) => ({ type, content }));
}

/** Runs `attempt` until no gate refuses it. Returns the last refusal once the tries are used up. */
export async function withTries<Accepted extends { kind: string }>(
  briefing: string,
  attempt: (prompt: string, last: boolean) => Promise<Accepted | Refusal>,
): Promise<Accepted | Refusal> {
  let prompt = briefing;
  for (let tries = 1; ; tries += 1) {
    const result = await attempt(prompt, tries === MAX_TRIES);
    if (!('gate' in result)) return result;
    say(`Try ${tries} of ${MAX_TRIES}: the ${result.gate} gate refused. ${result.why}`);
    if (tries === MAX_TRIES) return result;
    prompt = retryBriefing(result, tries + 1);
  }
}

/** An agent that writes a secret into a file has typed it into a tool first. */
async function log(role: Role, raw: Activity): Promise<void> {
  const activity = await redactAll(raw);
  if (activity.kind === 'said') {
    say(`${role}: ${startOf(activity.text, MAX_LOGGED)}`);
    return;
  }
  const { title, input, output, failed } = activity;
  sayFolded(
    `${role}: ${title}${failed ? ' (failed)' : ''}`,
    `${startOf(input, MAX_LOGGED)}\n\n${endOf(output, MAX_LOGGED)}`,
  );
}
