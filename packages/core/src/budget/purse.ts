/** What the agents of one job may spend. */
import type { Usage } from '../usage.ts';
import { type Limit, less, NO_SPEND, type Spend, spendOf, sumOf } from './spend.ts';

/** A budget that is used up, the run's `share` of the day's, or the `quota` of every provider that an agent could use. */
export const LACKS = ['run', 'task', 'day', 'share', 'quota'] as const;
export type Lack = (typeof LACKS)[number];

/** An agent cannot go on for now. Its work is kept, and no try is spent. */
export class Postponed extends Error {
  readonly lack: Lack;

  constructor(lack: Lack) {
    super(lack === 'quota' ? "The model provider's quota has run out." : 'The budget is used up.');
    this.lack = lack;
  }
}

/** One agent run's. */
export interface Purse {
  /** For one request. */
  pay(usage: Usage): void;
  /** What stands in the way of another request, if anything does. */
  lack(): Lack | null;
}

export interface Limits {
  run: Limit;
  /** None for agents that work on no task. */
  task?: Limit;
  share: Limit;
}

export interface Till {
  openPurse(): Purse;
  spent(): Spend;
}

/** Each purse has the `run` limit to itself, and they share the other two. */
export function openTill(limits: Limits): Till {
  let all = NO_SPEND;
  return {
    spent: (): Spend => all,
    openPurse(): Purse {
      let own = NO_SPEND;
      const isGone = (kind: keyof Limits): boolean => {
        const limit = limits[kind];
        return limit !== undefined && !(less(limit, kind === 'run' ? own : all).amount > 0);
      };
      return {
        pay(usage): void {
          own = sumOf([own, spendOf(usage)]);
          all = sumOf([all, spendOf(usage)]);
        },
        lack: (): Lack | null => (['task', 'run', 'share'] as const).find(isGone) ?? null,
      };
    },
  };
}
