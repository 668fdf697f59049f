import { checkLength } from '../limits.ts';
import type { CommitStatus } from '../records.ts';
import { invalid } from '../refusal.ts';
import { statusShape } from '../shapes/check.ts';
import type { World } from '../world.ts';
import { fire, isMuted } from './events.ts';
import { advanceQueue } from './queue.ts';

const MAX_PER_CONTEXT = 1000;

export function addStatus(world: World, draft: Omit<CommitStatus, 'id' | 'createdAt'>): CommitStatus {
  const { sha, context, creator } = draft;
  const { statuses } = world.records;
  checkLength('description', draft.description ?? '');
  const alike = statuses.filter((other) => other.sha === sha && other.context.toLowerCase() === context.toLowerCase());
  if (alike.length >= MAX_PER_CONTEXT) {
    throw invalid('context', 'This SHA and context has reached the maximum number of statuses.');
  }
  const status = { ...draft, id: world.nextId(), createdAt: world.clock.tick() };
  statuses.push(status);
  if (!isMuted(world, creator)) {
    const payload = { ...statusShape(world, status), sha, name: world.fullName, branches: branchesWith(world, sha) };
    fire(world, { name: 'status', actor: creator, payload });
  }
  advanceQueue(world);
  return status;
}

export function branchesWith(world: World, sha: string): { name: string; commit: { sha: string } }[] {
  return [...world.git.branches(sha)].slice(0, 10).map(([name, tip]) => ({ name, commit: { sha: tip } }));
}
