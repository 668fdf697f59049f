import { checkFilled } from '../limits.ts';
import type { Issue } from '../records.ts';
import { found } from '../refusal.ts';
import { labelShape } from '../shapes/issue.ts';
import type { Labelling } from '../types.ts';
import type { World } from '../world.ts';
import { announce } from './thread-events.ts';
import { addToTimeline } from './threads.ts';

/** Fires no event, so that each of a burst can show all the labels. Returns those that were new. */
export function attachLabels(world: World, thread: Issue, names: readonly string[], by: string): string[] {
  for (const name of names) checkFilled('label', name);
  const labels = new Set(names.map((name) => defineLabel(world, name)));
  const added = [...labels].filter((label) => !thread.labels.includes(label));
  for (const label of added) {
    thread.labels.push(label);
    addToTimeline(world, thread, { kind: 'labeled', label }, by);
  }
  return added;
}

export function announceLabels(
  world: World,
  thread: Issue,
  added: readonly string[],
  by: string,
  deliver: Labelling['deliver'] = 'all',
): void {
  const delivered = { all: added, last: added.slice(-1), none: [] }[deliver];
  for (const label of delivered) announce(world, thread, 'labeled', by, { label: labelShape(world, label) });
}

export function addLabels(world: World, thread: Issue, names: readonly string[], by: string): void {
  announceLabels(world, thread, attachLabels(world, thread, names, by), by);
}

export function removeLabel(world: World, thread: Issue, name: string, by: string): void {
  const label = found(
    thread.labels.find((label) => isSame(label, name)),
    'Label does not exist',
  );
  thread.labels = thread.labels.filter((other) => other !== label);
  addToTimeline(world, thread, { kind: 'unlabeled', label }, by);
  announce(world, thread, 'unlabeled', by, { label: labelShape(world, label) });
}

export function replaceLabels(world: World, thread: Issue, names: readonly string[], by: string): void {
  addLabels(world, thread, names, by);
  const unwanted = thread.labels.filter((label) => !names.some((name) => isSame(label, name)));
  for (const label of unwanted) removeLabel(world, thread, label, by);
}

/** A label is made on first use, and keeps that spelling. */
function defineLabel(world: World, name: string): string {
  const known = world.labels.find((label) => isSame(label.name, name));
  if (!known) world.labels.push({ id: world.nextId(), name });
  return known?.name ?? name;
}

function isSame(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
