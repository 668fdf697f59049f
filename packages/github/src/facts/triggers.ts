import type { PullTrigger } from '@slipway/core';
import { type Git, listFiles, readText } from '@slipway/workspace';
import { parseDocument } from 'yaml';
import { z } from 'zod';

const names = z.preprocess((value) => [value].flat(), z.array(z.coerce.string())).optional();
const filters = z.object({
  types: names,
  branches: names,
  'branches-ignore': names,
  paths: names,
  'paths-ignore': names,
});

/** Passes only for a workflow that listens to `pull_request`, and gives its filters. */
const workflowSchema = z.object({
  on: z.union([
    z.literal('pull_request').transform(() => ({})),
    z
      .array(z.string())
      .refine((events) => events.includes('pull_request'))
      .transform(() => ({})),
    z.object({ pull_request: filters.nullable() }).transform(({ pull_request }) => pull_request ?? {}),
  ]),
});

/** The `pull_request` triggers of a commit's workflows. GitHub starts nothing for a file that is not valid YAML. */
export async function readTriggers(git: Git, commit: string): Promise<PullTrigger[]> {
  const triggers: PullTrigger[] = [];
  for (const { path, id } of await listFiles(git, commit, '.github/workflows')) {
    if (!/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)) continue;
    const document = parseDocument((await readText(git, id)) ?? '');
    const workflow =
      document.errors.length === 0 && workflowSchema.safeParse(document.toJS({ maxAliasCount: 1000 })).data;
    if (workflow) triggers.push({ path, ...workflow.on });
  }
  return triggers;
}
