import { z } from 'zod';
import type { WorkflowEvent } from '../../platform.ts';
import type { Field } from './field.ts';
import { matchesFilter } from './patterns.ts';

const PULL_REQUEST_TYPES = ['opened', 'synchronize', 'reopened'];

/** The parts of webhook bodies that filters look at. */
const Payload = z.object({
  action: z.string().optional(),
  schedule: z.string().optional(),
  pull_request: z.object({ base: z.object({ ref: z.string() }).optional() }).optional(),
  merge_group: z.object({ base_ref: z.string() }).optional(),
  workflow_run: z.object({ name: z.string().nullish(), head_branch: z.string().nullish() }).optional(),
});

/** What a workflow's `on` says about an event, whichever of its three forms it takes. */
export function findTrigger(workflow: Field, eventName: string): Field | undefined {
  const on = workflow.require('on');
  return on.isMapping ? on.get(eventName) : on.items().find((item) => item.text === eventName);
}

export function cronLines(schedule: Field): string[] {
  return schedule.items().flatMap((item) => item.get('cron')?.text ?? []);
}

export function listensTo(workflow: Field, event: WorkflowEvent): boolean {
  const trigger = findTrigger(workflow, event.name);
  if (!trigger) return false;
  const payload = Payload.parse(event.payload);
  const defaultTypes = ['pull_request', 'pull_request_target'].includes(event.name) ? PULL_REQUEST_TYPES : undefined;
  const types = list(trigger, 'types') ?? defaultTypes;
  if (types && !types.includes(payload.action ?? '')) return false;

  switch (event.name) {
    case 'schedule':
      return payload.schedule === undefined || cronLines(trigger).includes(payload.schedule);
    case 'push':
      return acceptsPush(trigger, event);
    case 'pull_request':
    case 'pull_request_target':
      return passes(trigger, 'branches', [payload.pull_request?.base?.ref ?? '']) && acceptsPaths(trigger, event);
    case 'merge_group':
      return passes(trigger, 'branches', [refName(payload.merge_group?.base_ref ?? '')]);
    case 'workflow_run':
      return (
        matchesFilter(list(trigger, 'workflows') ?? [], payload.workflow_run?.name ?? '') &&
        passes(trigger, 'branches', [payload.workflow_run?.head_branch ?? ''])
      );
    default:
      return true;
  }
}

/** `main` for `refs/heads/main`. */
export function refName(ref: string): string {
  return ref.replace(/^refs\/[^/]+\//, '');
}

function acceptsPush(trigger: Field, event: WorkflowEvent): boolean {
  const isTag = event.ref.startsWith('refs/tags/');
  const [kind, otherKind] = isTag ? ['tags', 'branches'] : ['branches', 'tags'];
  if (hasFilter(trigger, otherKind) && !hasFilter(trigger, kind)) return false;
  return passes(trigger, kind, [refName(event.ref)]) && (isTag || acceptsPaths(trigger, event));
}

function acceptsPaths(trigger: Field, event: WorkflowEvent): boolean {
  return event.changedPaths === undefined || passes(trigger, 'paths', event.changedPaths);
}

function hasFilter(trigger: Field, kind: string): boolean {
  return Boolean(trigger.get(kind) ?? trigger.get(`${kind}-ignore`));
}

function passes(trigger: Field, kind: string, names: readonly string[]): boolean {
  const wanted = list(trigger, kind);
  const ignored = list(trigger, `${kind}-ignore`);
  if (wanted) return names.some((name) => matchesFilter(wanted, name));
  if (ignored) return names.some((name) => !matchesFilter(ignored, name));
  return true;
}

/** GitHub rejects a filter beside its `-ignore` twin, which its parser lets through. */
export function checkTriggers(workflow: Field): void {
  for (const [, trigger] of workflow.require('on').entries()) {
    for (const kind of ['branches', 'tags', 'paths']) {
      const ignored = trigger.get(`${kind}-ignore`);
      if (ignored && trigger.get(kind)) throw ignored.error(`Use \`${kind}\` or \`${kind}-ignore\`, but not both.`);
    }
  }
}

function list(trigger: Field, key: string): string[] | undefined {
  return trigger
    .get(key)
    ?.items()
    .map((item) => item.text);
}
