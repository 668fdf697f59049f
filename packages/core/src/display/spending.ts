import type { Spent } from '../task/record.ts';
import { money, time } from '../text/amounts.ts';
import { code } from '../text/outgoing.ts';
import { addUsage, NO_USAGE } from '../usage.ts';

export function totalOf(spent: readonly Spent[]): Pick<Spent, 'milliseconds' | 'usage'> {
  return {
    milliseconds: spent.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
    usage: spent.map(({ usage }) => usage).reduce(addUsage, NO_USAGE),
  };
}

/** One row for each stage, over all its runs. */
export function spendingTable(spent: readonly Spent[]): string {
  const rows = [...Map.groupBy(spent, ({ stage }) => stage)].map(([stage, runs]) => {
    const { milliseconds, usage } = totalOf(runs);
    const tokens = [usage.inputTokens, usage.outputTokens].map((amount) => amount.toLocaleString('en'));
    const name = runs.length > 1 ? `${stage} (${runs.length} runs)` : stage;
    const agents = new Set(runs.flatMap(({ engine, model }) => (engine ? code([engine, model].join(' ').trim()) : [])));
    return `| ${[name, [...agents].join(', '), time(milliseconds), ...tokens, money(usage.cost)].join(' | ')} |`;
  });
  return [
    '| Stage | Agent | Time | Tokens in | Tokens out | Cost |',
    '| --- | --- | --: | --: | --: | --: |',
    ...rows,
  ].join('\n');
}
