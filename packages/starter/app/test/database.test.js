import assert from 'node:assert/strict';
import { test } from 'node:test';
import { migrate, openDatabase } from '../src/database.js';

test('each migration runs once', () => {
  const database = openDatabase(':memory:');
  assert.equal(migrate(database)[0], '001-items.sql');
  assert.deepEqual(migrate(database), []);
});
