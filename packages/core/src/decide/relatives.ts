import type { Plan } from '../plan/plan.ts';
import type { LookUp } from './effects.ts';
import type { Facts } from './facts.ts';

export function lookUpRelatives({ relatives }: Facts, wanted: readonly number[]): LookUp | undefined {
  const issues = wanted.filter((issue) => !relatives?.has(issue));
  return issues.length > 0 ? { type: 'look-up', what: 'relatives', issues } : undefined;
}

export function issuesOf(plan: Plan | null): number[] {
  return plan?.parts.flatMap(({ issue }) => issue ?? []) ?? [];
}
