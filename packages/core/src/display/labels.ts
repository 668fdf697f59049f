import { STATES, type State } from '../task/record.ts';

export const START_LABEL = 'agent';

export function isStartLabel(name: string): boolean {
  return name.trim().toLowerCase() === START_LABEL;
}

export function hasStartLabel(labels: readonly string[]): boolean {
  return labels.some(isStartLabel);
}

export function stateLabel(state: State): string {
  return `${START_LABEL}:${state}`;
}

export function isStateLabel(name: string): boolean {
  return STATES.some((state) => stateLabel(state) === name.toLowerCase());
}
