/** Stands in for the model provider, and holds the pipeline to the day's budget. Without `settings.budget` it is free. */
import { Postponed } from '../../../packages/core/src/budget/purse.ts';
import { between, chance, demand, MINUTE, START, tally, timestamp, world } from './world.ts';

const REQUEST = { inputTokens: 900, outputTokens: 100, cost: 0.05 };
/** Each job may go one request past its limit, and be killed before it says so. */
const SLACK = 20 * REQUEST.cost;

export function useModel({ openPurse, spentProviders, made }) {
  const { budget, outage } = world.settings;
  if (!budget) return;
  const purse = openPurse();
  let requests = 0;
  Object.assign(made, { engine: 'claude', provider: 'anthropic' });
  made.usage = () => ({ inputTokens: 900 * requests, outputTokens: 100 * requests, cost: REQUEST.cost * requests });

  if (spentProviders.includes('anthropic')) throw new Postponed('quota');
  const minute = (world.now - START) / MINUTE;
  if (outage && minute >= outage.from && minute < outage.until) {
    made.quotas.push({ provider: 'anthropic', seconds: chance(0.5) ? null : (outage.until - minute) * 60 });
    throw new Postponed('quota');
  }

  const wanted = chance(0.1) ? Number.POSITIVE_INFINITY : between(1, 30);
  for (; requests < wanted; requests += 1) {
    const lack = purse.lack();
    if (lack) tally(`budget reached: ${lack}`);
    if (lack) throw new Postponed(lack);
    purse.pay(REQUEST);
    const day = `spent on ${timestamp().slice(0, 10)}`;
    world.seen[day] = (world.seen[day] ?? 0) + REQUEST.cost;
    demand('budget', world.seen[day] <= budget.day + SLACK, `$${world.seen[day].toFixed(2)} is ${day}.`);
  }
}

export function beforeOutageNotice(marker) {
  world.seen.outageNotice ??= marker;
  tally('quota posts');
  demand('said once', world.seen.outageNotice === marker, 'One outage gets a second notice.');
}
