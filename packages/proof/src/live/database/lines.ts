import { count, type DataComparison, type DataTable, type Loss, listed, named, type ProofLine } from '@slipway/core';

const SHOWN = 20;

/**
 * @param before The data that was there before the migration.
 * @param earlier The lines that tell of what the default branch already loses.
 */
export function linesOf(
  comparison: DataComparison,
  before: readonly DataTable[],
  release: string,
  earlier: readonly string[],
): ProofLine[] {
  const { losses, moves, untried } = comparison;
  const {
    declared = [],
    inherited = [],
    undeclared = [],
  } = Object.groupBy(losses, (loss) => {
    if (loss.declared) return 'declared';
    return earlier.includes(`${describe(loss)}.`) ? 'inherited' : 'undeclared';
  });
  const filled = before.filter(({ rows }) => rows.length > 0);
  const rows = filled.reduce((sum, table) => sum + table.rows.length, 0);
  const ran = `The migration ran on the seed data of ${release}, ${count(rows, 'row')} in ${count(filled.length, 'table')}`;

  const notes = [
    losses.length === 0 ? `${ran}, and kept every value.` : `${ran}.`,
    ...few(moves.map(({ from, to }) => `Data of ${named(from)} is now in ${named(to)}.`)),
    ...few(declared.map((loss) => `${describe(loss)}, as the task declares.`)),
    ...few(inherited.map((loss) => `${describe(loss)}, by a change that was already merged.`)),
  ];
  if (untried.length > 0) {
    notes.push(`It changes ${listed(untried)}, where the seed has no data, so a loss there would not show.`);
  }
  const faults = few(undeclared.map((loss) => `${describe(loss)}.`)).map(
    (text): ProofLine => ({ passed: false, text, loss: true }),
  );
  if (faults.length > 0) {
    const names = undeclared.map(({ table, column }) => (column === null ? table : `${table}.${column}`));
    const text = `Make the migration keep this data. If it is meant to go, the task must declare ${listed(names)}.`;
    faults.push({ passed: false, text });
  }
  return [...notes.map((text) => ({ passed: true, text })), ...faults];
}

function describe({ how, table, column, lost, of }: Loss): string {
  if (column === null) {
    if (how === 'dropped') return `It dropped the table ${named(table)}, which held ${count(lost, 'row')}`;
    return `It deleted ${lost.toLocaleString('en')} of ${count(of, 'row')} from ${named(table)}`;
  }
  const name = named(`${table}.${column}`);
  if (how === 'dropped') return `It dropped the column ${name}, which held ${count(lost, 'value')}`;
  return `It ${how} ${lost.toLocaleString('en')} of ${count(of, 'value')} in ${name}`;
}

function few(texts: readonly string[]): string[] {
  const rest = texts.length - SHOWN;
  return rest > 0 ? [...texts.slice(0, SHOWN), `And ${rest} more like these.`] : [...texts];
}
