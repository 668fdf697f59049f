import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Config,
  type Deployment,
  type Environment,
  messageOf,
  type Rollout,
  short,
  UserError,
} from '@slipway/core';
import { despiteGlitches, type Runner, readPolicy } from '@slipway/github';
import { Checkout, fetchCommits, type GivenSecrets, prepareJob, say } from '@slipway/workspace';
import { deploy, type Target } from './deploy.ts';

export type Job = Pick<Runner, 'git' | 'scratch' | 'toolCache'>;
export type Build = Pick<Target, 'sha' | 'version'>;

export interface Order {
  environment: Environment;
  secrets: GivenSecrets;
  /** Names the commands for `next`. */
  config: Config;
  next: Build;
  /** What to go back to, if anything. */
  last: Build | null;
}

/** Deploys a commit, and goes back to the last good one if it fails. Throws only before any command has run. */
export async function rollOut(job: Job, order: Order): Promise<Deployment> {
  const { next, last, config } = order;
  const target = await prepare(job, order, next, config);
  const attempt = await deploy(target).catch((error: unknown) => failed(next, error));
  const goesBack = attempt.failure && last && last.sha !== next.sha;
  return { ...attempt, attempted: true, rollback: goesBack ? await rollBack(job, order, last) : null };
}

async function rollBack(job: Job, order: Order, last: Build): Promise<Rollout> {
  say(`The deploy failed. Slipway rolls ${order.environment} back to ${short(last.sha)}.`);
  try {
    await despiteGlitches(() => fetchCommits(job.git, [last.sha]));
    // The failed commit may have broken the commands themselves.
    const { config } = await readPolicy(job.git, last.sha);
    return await deploy(await prepare(job, order, last, config?.[order.environment] ? config : order.config));
  } catch (error) {
    return failed(last, error);
  }
}

/** Each deploy has a checkout of its own, so that a rollback ships nothing that the failed commit built. */
async function prepare(
  { git, scratch, toolCache }: Job,
  { environment, secrets }: Order,
  build: Build,
  config: Config,
): Promise<Target> {
  const commands = config[environment];
  if (!commands)
    throw new UserError(`The config has no \`${environment}\` block at this commit. Add one, or deploy by hand.`);
  await prepareJob({ kind: 'deploy', config, scratch, toolCache });
  await despiteGlitches(() => fetchCommits(git, [build.sha]));
  const dir = join(await mkdtemp(join(scratch, 'deploy-')), 'repo');
  await mkdir(dir);
  await Checkout.create(git, dir, [build.sha]);
  return { ...build, dir, environment, commands, timeout: config.timeout, secrets };
}

/** Once a command may have run, every fault must reach the people who have to mend it. */
function failed({ sha }: Build, error: unknown): Rollout {
  return { sha, answer: '', failure: { why: messageOf(error), log: '' } };
}
