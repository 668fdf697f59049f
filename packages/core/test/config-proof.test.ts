import { expect, test } from 'vitest';
import { configWith } from './support/facts.ts';

const IOS = 'ios: { project: ios/Shop.xcodeproj, scheme: Shop }';
const withIos = (ios: string) => `areas: { app: { paths: ios, sandbox: none, proof: { ios: ${ios} } } }`;
const withRequest = (request: string) => `proof:\n  start: a\n  requests:\n    - ${request}`;

test('a proof needs only the command that boots the app', () => {
  expect(configWith('proof: { start: npm start }').proof).toEqual({
    start: 'npm start',
    ready: '/',
    timeout: 60_000,
    requests: [],
    pages: [],
    flows: [],
    uiReview: false,
  });
});

test('every key of a proof and a database is read', () => {
  const config = configWith(`
proof: { start: a, stop: b, ready: /up, timeout: 2m, pages: /cart, flows: ./flows/*.js, chromium: c, uiReview: true }
database: { engine: " SQLite", migrate: d, seed: e, migrations: db/** }
featureMap: FEATURES.md`);
  expect(config).toMatchObject({
    proof: {
      start: 'a',
      stop: 'b',
      ready: '/up',
      timeout: 120_000,
      pages: ['/cart'],
      flows: ['flows/*.js'],
      chromium: 'c',
      uiReview: true,
    },
    database: { engine: 'sqlite', migrate: 'd', seed: 'e', migrations: ['db/**'] },
    featureMap: 'FEATURES.md',
  });
});

test.each([
  ['/items?all=1', { path: '/items?all=1' }],
  ['POST /x', { method: 'post' }],
  ['" delete   /x "', { method: 'delete' }],
  ['{ path: /x, body: a=1 }', { body: 'a=1' }],
  [
    '{ method: PUT, path: /x, body: { name: Milk }, status: 201, contains: Milk, headers: { x-user: 7 } }',
    { method: 'put', body: '{"name":"Milk"}', status: 201, contains: ['Milk'], headers: { 'x-user': '7' } },
  ],
])('%s is a request', (written, read) => {
  const plain = { method: 'get', path: '/x', headers: {}, body: null, status: null, contains: [] };
  expect(configWith(withRequest(written)).proof?.requests).toEqual([{ ...plain, ...read }]);
});

test('an area has its own commands, runner and proof', () => {
  const yaml = `areas: { app: { paths: ios, setup: a, tests: { run: b }, runner: macOS, sandbox: None, proof: { ${IOS} } } }`;
  expect(configWith(yaml).areas.app).toMatchObject({
    setup: ['a'],
    checks: [],
    tests: { run: 'b' },
    runner: ['macOS'],
    sandbox: 'none',
    proof: { ios: { project: 'ios/Shop.xcodeproj', scheme: 'Shop', screens: [], timeout: 1_800_000 } },
  });
});

test.each([
  ['proof:\n  pages: /', 2, 'Add `start`'],
  ['proof:\n  start: a\n  redy: /', 4, 'Did you mean `ready`?'],
  ['proof:\n  start: a\n  ready: health', 4, 'begins with one slash'],
  ['proof:\n  start: a\n  pages: //example.test', 4, 'begins with one slash'],
  ['proof:\n  start: a\n  pages: /\\example.test', 4, 'begins with one slash'],
  [withRequest('https://example.test/x'), 5, 'begins with one slash'],
  [withRequest('GET /gone 404'), 5, 'write a block'],
  [withRequest('/gone 404'), 5, 'write a block'],
  [withRequest('FETCH /x'), 5, 'one of: get'],
  [withRequest('{ path: /x, status: 42 }'), 5, '100'],
  [withRequest('{ path: /x, contain: a }'), 5, 'Did you mean `contains`?'],
  ['database:\n  engine: mysql\n  migrate: a\n  migrations: b', 3, 'one of: postgres, sqlite'],
  ['database:\n  engine: sqlite\n  migrations: b', 2, '`database.migrate`: This is missing'],
  ['database:\n  engine: sqlite\n  migrate: a', 2, 'List where the migrations are'],
  [`proof:\n  ${IOS}`, 2, 'Put `ios` in the proof of an area'],
  [`areas:\n  app:\n    paths: ios\n    proof:\n      ${IOS}`, 3, 'Add `sandbox: none`'],
  [`areas: { app: { paths: ios, sandbox: none, proof: { pages: /, ${IOS} } } }`, 2, 'Add `start`'],
  ['areas:\n  app:\n    paths: a\n    checks: b\n    sandbox: docker', 6, 'one of: none'],
  [withIos('{ project: Shop, scheme: Shop }'), 2, 'an .xcodeproj or an .xcworkspace'],
  [withIos('{ project: a.xcworkspace, scheme: Shop, screens: cart }'), 2, 'a link that opens the screen'],
])('%j is refused at its line', (source, line, problem) => {
  expect(() => configWith(source)).toThrow(`.github/slipway.yml:${line}: `);
  expect(() => configWith(source)).toThrow(problem);
});
