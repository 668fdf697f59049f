import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareData, type DataTable } from '../src/gates/proof/losses.ts';

/** `table('users *id name', '1 Ann', '2 -')` has the key `id`, and a null in its second row. */
function table(head: string, ...rows: string[]): DataTable {
  const [name, ...columns] = head.split(' ');
  return {
    name,
    columns: columns.map((column) => ({ name: column.replace('*', ''), type: 'text' })),
    key: columns.filter((column) => column.startsWith('*')).map((column) => column.slice(1)),
    rows: rows.map((row) => row.split(' ').map((value) => (value === '-' ? null : value))),
  };
}

function lost(before: DataTable[], after: DataTable[], declared: string[] = []) {
  const losses = compareData(before, after, declared).losses.filter((loss) => !loss.declared);
  return losses.map(({ how, table, column, lost }) => `${how} ${lost} ${table}${column ? `.${column}` : ''}`);
}

const users = table('users *id name city', '1 Ann Oslo', '2 Bo Lima', '3 Cy Oslo');
const cityless = table('users *id name', '1 Ann', '2 Bo', '3 Cy');
const copy = { ...users, name: 'copy' };
const cities = table('cities *id name', '7 Oslo', '8 Lima');

describe('keeps all', () => {
  test.each([
    [
      'a split table',
      [users],
      [{ ...cityless, name: 'names' }, table('homes user town', '3 Oslo', '2 Lima', '1 Oslo')],
    ],
    ['a table folded into another', [cityless, table('homes *user city', '1 Oslo', '2 Lima', '3 Oslo')], [users]],
    ['a reference to old rows', [users, cities], [table('users *id name at', '1 Ann 7', '2 Bo 8', '3 Cy 7'), cities]],
    ['a value kept beside its successor', [cityless], [table('users *id name was', '1 A Ann', '2 B Bo', '3 C Cy')]],
    ['rows parted in two', [cityless], [table('a *id name', '1 Ann'), table('b *id name', '2 Bo', '3 Cy')]],
    ['a renamed join table', [table('j *a *b', '1 2', '2 1', '1 1')], [table('k *x *y', '1 1', '1 2', '2 1')]],
    ['backfills without a key', [table('t a b', '- p', 'x -', '- -')], [table('t a b', 'd e', 'x e', 'd p')]],
    [
      'a value moved up to its parent',
      [cityless, table('orders *id user city', '5 1 Oslo', '6 1 Oslo', '7 2 Lima')],
      [users, table('orders *id user', '5 1', '6 1', '7 2')],
    ],
    [
      'a value moved by a key of two parts',
      [table('t *a *b n v', '1 1 k x', '1 2 l y')],
      [table('t *a *b n', '1 1 k', '1 2 l'), table('u t_a t_b v', '1 2 y', '1 1 x')],
    ],
  ])('%s', (_, before, after) => expect(lost(before, after)).toEqual([]));
});

describe('sees through', () => {
  test.each([
    ['a column with an old copy', [users, copy], [cityless, copy], ['dropped 3 users.city']],
    ['a table with an old copy', [users, copy], [copy], ['dropped 3 users']],
    ['twins of which one is renamed', [table('t *id a b', '1 x x')], [table('t *id c', '1 x')], ['dropped 1 t.b']],
    [
      'a move to the wrong rows',
      [users],
      [cityless, table('homes user city', '1 Lima', '2 Oslo', '3 Oslo')],
      ['dropped 3 users.city'],
    ],
    ['a move without the link', [users], [cityless, cities], ['dropped 3 users.city']],
    ['a new table with the same ids', [cityless], [table('tags *id tag', '1 a', '2 b', '3 c')], ['dropped 3 users']],
    [
      'swapped columns',
      [table('t *id a b', '1 x y')],
      [table('t *id a b', '1 y x')],
      ['changed 1 t.a', 'changed 1 t.b'],
    ],
    ['a shuffle without a key', [table('t a b', '1 x', '2 y')], [table('t a b', '1 y', '2 x')], ['changed 2 t.b']],
    ['a rename that loses a row', [cityless], [table('people *key name', '1 Ann', '3 Cy')], ['deleted 1 users']],
    ['rows replaced by as many', [cityless], [table('users *id name', '1 Ann', '2 Bo', '4 Di')], ['deleted 1 users']],
    [
      'one value that a new reference happens to lead to',
      [table('t *id on', '1 yes', '2 yes'), table('teams *id on', '9 yes')],
      [table('t *id team', '1 9', '2 9'), table('teams *id on', '9 yes')],
      ['dropped 2 t.on'],
    ],
  ])('%s', (_, before, after, losses) => expect(lost(before, after)).toEqual(losses));
});

test('a declaration covers what it names and no more', () => {
  const after = [table('users *id name', '1 Ann', '2 Bo')];
  expect(lost([users], after, ['USERS'])).toEqual(['dropped 2 users.city']);
  expect(lost([users], after, ['public.users.City'])).toEqual(['deleted 1 users']);
  expect(lost([users], [], ['users'])).toEqual([]);
  const rekeyed = table('users *id name city', '1 Cy Oslo', '2 Ann Oslo', '3 Bo Lima');
  expect(lost([users], [rekeyed], ['users.id'])).toEqual([]);
});

test('what changed without holding data is named', () => {
  const before = [table('same a'), table('gone a'), table('wider a'), table('t *id a b', '1 - -')];
  const after = [table('same a'), table('wider a b'), table('t *id b', '1 -')];
  expect(compareData(before, after, [])).toEqual({ losses: [], moves: [], untried: ['gone', 'wider', 't.a'] });
});

test.each([
  ['1.50', '1.5', true],
  ['1e+21', '1000000000000000000000', true],
  ['0.1', '0.10000000149011612', true],
  ['2024-05-01T12:00:00.000+02:00', '2024-05-01 10:00:00+00', true],
  ['{"b":1.0,"a":2}', '{"a": 2, "b": 1}', true],
  ['007', '7', false],
  ['9007199254740993', '9007199254740992', false],
  ['0.123456789012', '0.12345679', false],
  ['[9007199254740993]', '[9007199254740992]', false],
  ['[1]', '["1"]', false],
  ['2024-05-01 10:00:00.000001', '2024-05-01 10:00:00', false],
  ['2024-02-30', '2024-03-01', false],
  ['Ann', 'ann', false],
  ['Ann ', 'Ann', false],
  ['', null, false],
])('%j and %j are the same value: %s', (old, now, same) => {
  const holding = (value) => [{ ...table('t *id v'), rows: [['key', value]] }];
  expect(lost(holding(old), holding(now)).length === 0).toBe(same);
});

describe('on any table', () => {
  // So few values that they often stand elsewhere by chance.
  const cells = fc.array(fc.constantFrom('1', '2', 'x', '-'), { minLength: 3, maxLength: 3 });
  const tables = fc
    .tuple(fc.array(cells, { minLength: 1, maxLength: 8 }), fc.constantFrom('*id', 'id'))
    .map(([rows, id]) => table(`t ${id} a b c`, ...rows.map((row, place) => `${place + 1} ${row.join(' ')}`)));
  const check = (predicate: (old: DataTable, row: number, column: number) => void) => {
    const property = fc.property(tables, fc.nat(), fc.integer({ min: 1, max: 3 }), (old, row, column) => {
      predicate(old, row % old.rows.length, column);
    });
    return fc.assert(property, { seed: 1, numRuns: 400 });
  };
  const beside = (old: DataTable, now: DataTable) =>
    lost([old, { ...old, name: 'twin' }], [now, { ...old, name: 'twin' }]);

  test('renaming, reordering, backfilling and adding lose nothing', () =>
    check((old, row, column) => {
      const rows = old.rows.map((cells) => [...cells.with(column, cells[column] ?? 'x'), '1']).reverse();
      const columns = [...old.columns.with(column, { name: 'renamed', type: 'text' }), { name: 'added', type: 'text' }];
      const name = row % 2 ? 't' : 'u';
      expect(beside(old, { ...old, name, columns, rows: [...rows, ['99', '1', '1', '1', '1']] })).toEqual([]);
    }));

  test('a deleted row is seen', () =>
    check((old, row) => expect(beside(old, { ...old, rows: old.rows.toSpliced(row, 1) })).toEqual(['deleted 1 t'])));

  test('a dropped column is seen, with its count', () =>
    check((old, _, column) => {
      const held = old.rows.filter((cells) => cells[column] !== null).length;
      const now = {
        ...old,
        columns: old.columns.toSpliced(column, 1),
        rows: old.rows.map((cells) => cells.toSpliced(column, 1)),
      };
      expect(beside(old, now)).toEqual(held ? [`dropped ${held} t.${old.columns[column].name}`] : []);
    }));

  test('two values that change rows are seen', () =>
    check((old, row, column) => {
      const [first, other] = [old.rows[0], old.rows[row]];
      fc.pre(first[column] !== other[column]);
      const rows = old.rows.with(0, first.with(column, other[column])).with(row, other.with(column, first[column]));
      expect(beside(old, { ...old, rows })).not.toEqual([]);
    }));
});

test('many alike rows without a key are compared', () => {
  const rows = Array.from({ length: 10_000 }, (_, place) => [String(place % 3), place % 2 ? null : 'x']);
  const now = { ...table('u c b'), rows: rows.slice(1).map(([a, b]) => [a, b ?? 'y']) };
  expect(lost([{ ...table('t a b'), rows }], [now])).toEqual(['deleted 1 t']);
});
