import { createApp } from './app.js';

const { COMMIT = 'development', HOST = '127.0.0.1', PORT = '3000' } = process.env;

export const server = createApp({ commit: COMMIT }).listen(Number(PORT), HOST, () => {
  console.log(`Basket is at http://${HOST}:${server.address().port}`);
});
