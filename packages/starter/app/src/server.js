import { createApp } from './app.js';
import { openDatabase } from './database.js';
import { ShoppingList } from './list.js';

const { COMMIT = 'development', HOST = '127.0.0.1', PORT = '3000' } = process.env;
const list = new ShoppingList(openDatabase());

export const server = createApp({ commit: COMMIT, list }).listen(Number(PORT), HOST, () => {
  console.log(`Basket is at http://${HOST}:${server.address().port}`);
});
