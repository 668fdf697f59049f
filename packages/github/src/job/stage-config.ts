import { type Config, type Foundation, parseConfig, type Task } from '@slipway/core';
import { fetchCommits, foundationConfig, type Git } from '@slipway/workspace';
import { readConfig } from '../facts/policy.ts';
import { despiteGlitches } from '../glitches.ts';

/** A blank repository has no config on its default branch. The one that a person approved with the plan stands in. */
export function foundationOf({ merge, revert, seed }: Task): Foundation | undefined {
  return (!merge && !revert && seed?.foundation) || undefined;
}

/** The commands are those of the work's base. The agents, budgets and runners are those that the claim went by. */
export async function stageConfig(git: Git, task: Task, starter: string): Promise<Config> {
  const { base } = task.work;
  const policy = task.allowance?.policy ?? base;
  await despiteGlitches(() => fetchCommits(git, [policy]));
  const current = await readConfig(git, policy);
  const foundation = foundationOf(task);
  if (!foundation && policy === base) return current;

  const own = foundation ? parseConfig(await foundationConfig(foundation, starter)) : await readConfig(git, base);
  const { agents, providers, budget, runners } = current;
  return { ...own, agents, providers, budget, runners };
}
