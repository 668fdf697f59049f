import type { Permissions } from '../../platform.ts';
import type { Values } from '../types.ts';
import { type Action, loadAction } from './actions.ts';
import type { Field } from './field.ts';
import { checkGiven } from './inputs.ts';
import { parseWorkflow } from './parse.ts';
import { DEFAULT_PERMISSIONS, readPermissions } from './permissions.ts';
import { resolveUses, type Tree } from './trees.ts';
import { findTrigger } from './triggers.ts';

/** A workflow with everything that it uses found and checked, so that nothing is refused halfway through a run. */
export interface Plan {
  yaml: Field;
  jobs: Job[];
}

export type Job = StepsJob | CallJob;

interface BaseJob {
  id: string;
  yaml: Field;
  needs: string[];
}

export interface StepsJob extends BaseJob {
  permissions: Permissions;
  steps: Step[];
}

export interface CallJob extends BaseJob {
  called: Plan;
  /** The called workflow's `on.workflow_call`. */
  declared: Field;
}

export interface Step {
  yaml: Field;
  /** Missing for a `run` step. */
  action?: Action;
}

interface Place {
  tree: Tree;
  repositories: Values;
  /** What the calling job may do, in a called workflow. */
  granted?: Permissions;
  depth: number;
  /** Shared by the whole run. */
  calls: { count: number };
}

const MAX_DEPTH = 10;
const MAX_CALLS = 50;
export const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;

const WORKFLOW_KEYS = ['name', 'description', 'on', 'env', 'permissions', 'concurrency', 'jobs'];
const JOB_KEYS = ['name', 'needs', 'if', 'permissions', 'concurrency'];
const CALL_JOB_KEYS = [...JOB_KEYS, 'uses', 'with', 'secrets'];
const STEPS_JOB_KEYS = [...JOB_KEYS, 'runs-on', 'timeout-minutes', 'environment', 'env', 'outputs', 'steps'];
const STEP_KEYS = ['id', 'name', 'if', 'env', 'timeout-minutes', 'continue-on-error'];

/** Throws a `FileError` for what GitHub would refuse at the start of a run, and for what rehearsal does not implement. */
export function planRun(workflow: Field, tree: Tree, repositories: Values): Plan {
  return planWorkflow(workflow, { tree, repositories, depth: 1, calls: { count: 0 } });
}

function planWorkflow(yaml: Field, place: Place): Plan {
  yaml.allowOnly(WORKFLOW_KEYS);
  checkConcurrency(yaml);
  const stated = yaml.get('permissions');
  const inherited = stated ? readPermissions(stated, place.granted) : (place.granted ?? DEFAULT_PERMISSIONS);
  const jobs = yaml
    .require('jobs')
    .entries()
    .map(([id, job]) => planJob(id, job, inherited, place));
  yaml.checkExpressions();
  return { yaml, jobs };
}

function planJob(id: string, yaml: Field, inherited: Permissions, place: Place): Job {
  const uses = yaml.get('uses');
  yaml.allowOnly(uses ? CALL_JOB_KEYS : STEPS_JOB_KEYS);
  yaml.get('if')?.checkCondition();
  yaml.get('environment')?.allowOnly(['name', 'deployment']);
  checkConcurrency(yaml);
  const needs = (yaml.get('needs')?.items() ?? []).map((need) => need.text);
  const stated = yaml.get('permissions');
  const permissions = stated ? readPermissions(stated, place.granted) : inherited;
  if (uses) return { id, yaml, needs, ...planCall(yaml, uses, { ...place, granted: permissions }) };

  const steps = yaml
    .require('steps')
    .items()
    .map((step) => planStep(step, place));
  return { id, yaml, needs, permissions, steps };
}

function planCall(job: Field, uses: Field, place: Place): Pick<CallJob, 'called' | 'declared'> {
  if (place.depth >= MAX_DEPTH || ++place.calls.count > MAX_CALLS) {
    throw uses.error(`A run may make ${MAX_CALLS} calls to workflows, ${MAX_DEPTH} levels deep. Look for a loop.`);
  }
  const { tree, path } = resolveUses(uses, place.tree, place.repositories);
  const content = WORKFLOW_PATH.test(path) ? tree.read(path) : undefined;
  if (content === undefined) throw uses.error(`There is no workflow at ${tree.label(path)}. Check the path.`);
  const workflow = parseWorkflow(tree.label(path), content);
  const declared = findTrigger(workflow, 'workflow_call');
  if (!declared) throw uses.error(`${uses.text} cannot be called. Add \`workflow_call\` to its \`on\`.`);

  checkGiven('input', uses, job.get('with'), declared.get('inputs'));
  if (!inheritsSecrets(job)) checkGiven('secret', uses, job.get('secrets'), declared.get('secrets'));
  return { declared, called: planWorkflow(workflow, { ...place, tree, depth: place.depth + 1 }) };
}

export function inheritsSecrets(job: Field): boolean {
  return job.get('secrets')?.text === 'inherit';
}

function planStep(yaml: Field, { tree, repositories }: Place): Step {
  yaml.allowOnly([...STEP_KEYS, 'uses', 'with', 'run', 'shell', 'working-directory']);
  yaml.get('if')?.checkCondition();
  const shell = yaml.get('shell');
  if (shell && shell.text !== 'bash') throw shell.unsupported(`the shell \`${shell.text}\`, only \`bash\``);
  const uses = yaml.get('uses');
  if (!uses) return { yaml };

  const action = loadAction(uses, tree, repositories);
  checkGiven('input', uses, yaml.get('with'), action.inputs);
  return { yaml, action };
}

function checkConcurrency(owner: Field): void {
  owner.get('concurrency')?.allowOnly(['group', 'cancel-in-progress']);
}
