import { migrate, openDatabase } from '../src/database.js';
import { ShoppingList } from '../src/list.js';

/** A list with a database of its own, in memory. */
export function emptyList() {
  const database = openDatabase(':memory:');
  migrate(database);
  return new ShoppingList(database);
}
