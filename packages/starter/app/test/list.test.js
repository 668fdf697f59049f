import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ListError, NotFoundError } from '../src/list.js';
import { emptyList } from './empty-list.js';

const names = (list) => list.all().map((item) => item.name);

test('items stay in the order they were added', () => {
  const list = emptyList();
  list.add('Milk');
  list.add('Bread');
  assert.deepEqual(names(list), ['Milk', 'Bread']);
});

test('stray spaces in a name are tidied', () => {
  assert.equal(emptyList().add('  Olive   oil ').name, 'Olive oil');
});

test('a blank or very long name is refused', () => {
  for (const name of ['  ', undefined, 'a'.repeat(81)]) {
    assert.throws(() => emptyList().add(name), ListError);
  }
});

test('an item can be ticked off and put back', () => {
  const list = emptyList();
  const { id } = list.add('Milk');
  assert.equal(list.setBought(id, true).bought, true);
  assert.equal(list.setBought(id, false).bought, false);
});

test('a removed item is gone', () => {
  const list = emptyList();
  const { id } = list.add('Milk');
  list.remove(id);
  assert.deepEqual(names(list), []);
  assert.throws(() => list.remove(id), NotFoundError);
});
