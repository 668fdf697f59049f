import { mindsTheEvent, type Workflow } from '@slipway/core';
import { type Git, listFiles, readText } from '@slipway/workspace';
import { parseDocument } from 'yaml';
import { z } from 'zod';

const names = z.preprocess((value) => [value].flat(), z.array(z.coerce.string())).optional();
const input = z.object({ required: z.boolean().default(false), default: z.unknown().optional() }).nullable();
const filters = z.object({
  types: names,
  branches: names,
  'branches-ignore': names,
  tags: names,
  'tags-ignore': names,
  paths: names,
  'paths-ignore': names,
  inputs: z.record(z.string(), input).nullish(),
});
const event = z.preprocess((value) => value ?? {}, filters).optional();

/** `on` may be one name, a list of names, or a block. */
const events = z.preprocess(
  (on) =>
    typeof on === 'string' || Array.isArray(on) ? Object.fromEntries([on].flat().map((name) => [name, null])) : on,
  z.object({ pull_request: event, pull_request_target: event, push: event, workflow_dispatch: event }),
);

const holder = z.looseObject({ permissions: z.unknown().optional() });
const workflowSchema = holder.extend({ on: events, jobs: z.record(z.string(), holder.catch({})).catch({}) });
const readOnly = z.union([z.literal('read-all'), z.record(z.string(), z.enum(['read', 'none']))]);

/** A pull request's run merges its files with the base's, so a workflow may write if it may on either side. */
export async function readWorkflows(git: Git, base: string, head: string): Promise<Workflow[]> {
  const [onBase, onHead] = [await workflowsAt(git, base), await workflowsAt(git, head)];
  const writesOnHead = new Set(onHead.filter(({ writes }) => writes).map(({ path }) => path));
  return onBase.map((workflow) => ({ ...workflow, writes: workflow.writes || writesOnHead.has(workflow.path) }));
}

/** GitHub starts nothing for a file that is not valid YAML. */
async function workflowsAt(git: Git, commit: string): Promise<Workflow[]> {
  const workflows: Workflow[] = [];
  for (const { path, id } of await listFiles(git, commit, '.github/workflows')) {
    if (!/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)) continue;
    const document = parseDocument((await readText(git, id)) ?? '');
    const workflow =
      document.errors.length === 0 && workflowSchema.safeParse(document.toJS({ maxAliasCount: 1000 })).data;
    if (workflow) workflows.push(summed(path, workflow));
  }
  return workflows;
}

function summed(path: string, { on, permissions, env, jobs }: z.infer<typeof workflowSchema>): Workflow {
  const { pull_request: pull = null, pull_request_target: pullTarget = null, push, workflow_dispatch: dispatch } = on;
  const onlyTags = push && (push.tags ?? push['tags-ignore']) && !(push.branches ?? push['branches-ignore']);
  const inputs = Object.values(dispatch?.inputs ?? {});
  return {
    path,
    pull,
    pullTarget,
    push: push && !onlyTags ? push : null,
    dispatchable: dispatch !== undefined && inputs.every((input) => !input?.required || input.default !== undefined),
    minds: mindsTheEvent([env, jobs]),
    // Without `permissions`, the repository's default applies, which this token cannot read.
    writes: Object.values(jobs).some((job) => !readOnly.safeParse(job.permissions ?? permissions).success),
  };
}
