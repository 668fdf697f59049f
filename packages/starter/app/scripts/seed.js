// Slipway takes its screenshots of this list and tries new migrations on it, so give every column a value worth keeping.
import { openDatabase } from '../src/database.js';
import { ShoppingList } from '../src/list.js';

const list = new ShoppingList(openDatabase());
for (const name of ['Coffee beans', 'Olive oil']) list.setBought(list.add(name).id, true);
for (const name of ['Sourdough bread', 'Apples', 'Milk']) list.add(name);
console.log(`The list has ${list.all().length} things on it.`);
