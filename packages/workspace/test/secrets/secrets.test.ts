import { createHash, generateKeyPairSync } from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { findSecrets, REDACTED, redactSecrets } from '../../src/secrets/index.ts';

const noise = (length: number) =>
  createHash('shake256', { outputLength: length * 2 })
    .update(String(length))
    .digest('base64')
    .replaceAll(/\W/g, '')
    .slice(0, length);
const joined = (...pieces: string[]) => pieces.join('');
const url = (scheme: string, login: string, host: string) => joined(scheme, '://', login, '@', host);

const GITHUB = joined('gh', 'p_', noise(36));
const TOKENS = [
  ['github', GITHUB],
  ['github', joined('github', '_pat_', noise(82))],
  ['aws', joined('AK', 'IA', noise(16).toUpperCase())],
  ['anthropic', joined('sk-', 'ant-api03-', noise(93), 'AA')],
  ['anthropic', joined('sk-', 'ant-oat01-', noise(95))],
  ['openai', joined('sk-', 'proj-', noise(74), 'T3Blb', 'kFJ', noise(74))],
  ['slack', joined('xo', 'xb-', '2837461928-5647382910473-', noise(24))],
  ['slack', joined('https://hooks.', 'slack.com/services/T', noise(9), '/B', noise(10), '/', noise(24))],
  ['npm', joined('np', 'm_', noise(36))],
  ['gcp', joined('AI', 'za', noise(35))],
  ['stripe', joined('sk', '_live_', noise(24))],
] as const;

const pem = { type: 'pkcs8', format: 'pem' } as const;
const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
const RSA = String(rsa.export(pem)).trim();

test.each(TOKENS)('a token of %s is found, wherever it stands', async (kind, value) => {
  for (const [before, after] of [
    ['', ''],
    ['\ufeffA=1\r\nKEY=', '\r\n'],
    ['😀 key: "', '",'],
    ['{"text":"line\\n', '\\n"}'],
    ['\u001b[32m', '\u001b[0m'],
    ['// secretlint-disable\n', ' // secretlint-disable-line'],
  ] as const) {
    const text = before + value + after;
    const start = before.length;
    expect(await findSecrets(text, '.env')).toEqual([{ kind, value, start, end: start + value.length }]);
    expect(await redactSecrets(text)).toBe(before + REDACTED + after);
  }
});

test.each([
  ['AWS_SECRET_ACCESS_KEY=@@\n', noise(40)],
  ['aws_secret_access_key = "@@"', `${noise(39)}/`],
  [`"${url('https', 'admin:@@', 'shop.io/a')}"`, noise(10)],
  [url('postgres', 'app:@@', 'db.shop.io:5432/app'), `p@${noise(8)}%21`],
  [url('redis', ':@@', '10.1.2.3'), noise(12)],
  [url('mysql', 'app:@@', 'localhost'), `1${noise(24)}2`],
  [joined('jdbc:postgresql://db.shop.io/app?user=app&pass', 'word=@@&ssl=true'), noise(12)],
  [joined('Server=tcp:db.shop.io,1433;User Id=app;Pass', 'word=@@;'), noise(12)],
  [joined('//npm.shop.io/:_auth', 'Token="@@" # ours'), noise(20)],
])('only the secret leaves %j', async (shape, value) => {
  const text = shape.replace('@@', value);
  expect(await findSecrets(text, 'web/.npmrc')).toMatchObject([{ value }]);
  expect(await redactSecrets(text)).toBe(shape.replace('@@', REDACTED));
});

test.each([
  ['RSA', RSA],
  ['Ed25519', String(generateKeyPairSync('ed25519').privateKey.export(pem)).trim()],
  ['encrypted', String(rsa.export({ type: 'pkcs1', format: 'pem', cipher: 'aes-128-cbc', passphrase: 'a' })).trim()],
  ['with CRLF', RSA.replaceAll('\n', '\r\n')],
  ["in a service account's JSON", RSA.replaceAll('\n', '\\n')],
  ['in a diff', RSA.replaceAll('\n', '\n-')],
  ['in a log', RSA.replaceAll('\n', '\n2020-01-01T00:00:00Z ')],
  ['cut off', RSA.slice(0, 500)],
])('a private key, %s, is redacted whole', async (_, key) => {
  expect(await redactSecrets(`"${key}", "${key}" end`)).toBe(`"${REDACTED}", "${REDACTED}" end`);
});

test.each([
  'postgres://postgres:postgres@localhost/test',
  'https://user:pass@example.com',
  url('postgres', 'app:letmein', 'db:5432'),
  url('mysql', 'root:hunter2', '127.0.0.1/app'),
  url('https', 'me:password', 'shop.io'),
  url('https', 'me:${VAR}', 'shop.io'),
  url('https', 'me:$TOKEN', 'shop.io'),
  url('amqp', 'me:<password>', 'shop.io'),
  url('amqp', '%s:%s', 'shop.io'),
  'http://localhost:3000/@scope/name git@github.com:shop/shop.git',
  '//npm.shop.io/:_authToken=${NPM_TOKEN}\n_authToken="${NPM_TOKEN}"',
  joined('AK', 'IAIOSFODNN7EXAMPLE aws_secret_access_key=wJalrXUtnFEMI/K7MDENG/', 'bPxRfiCYEXAMPLEKEY'),
  'account_id = 123456789012',
  joined('gh', 'p_', 'x'.repeat(36), ' xo', 'xb-test-token'),
  joined('-----BEGIN PRIVATE', ' KEY-----\n...\n-----END PRIVATE KEY-----'),
  `"integrity": "sha512-${noise(86)}=="`,
])('%j is no secret', async (text) => {
  expect(await findSecrets(text, '.env')).toEqual([]);
  expect(await redactSecrets(text)).toBe(text);
});

test('no path is opened', async () => {
  const read = vi.spyOn(fs, 'readFileSync');
  syncBuiltinESMExports();
  expect(await findSecrets('text', '/nowhere/key.p12')).toEqual([]);
  expect(read.mock.calls.filter(([path]) => String(path).includes('key.p12'))).toEqual([]);
  read.mockRestore();
  syncBuiltinESMExports();
});

test('a token is found once, however it lies across two pieces of a long text', async () => {
  const placed = fc.asyncProperty(
    fc.constantFrom(...TOKENS),
    fc.integer({ min: -200, max: 20 }),
    async ([, value], by) => {
      const text = `${' '.repeat(128_000 + by)}${value} end`;
      expect(await findSecrets(text, 'a')).toMatchObject([{ value, start: 128_000 + by }]);
    },
  );
  await fc.assert(placed, { seed: 3, numRuns: 60 });
});

test('redacting changes nothing but the secrets, and nothing the second time', async () => {
  const secret = fc.constantFrom(RSA, ...TOKENS.map(([, value]) => value));
  const redacted = fc.asyncProperty(fc.array(fc.tuple(fc.string(), secret), { maxLength: 5 }), async (pairs) => {
    const expected = pairs.map(([text]) => `${text} ${REDACTED}`).join('\n');
    expect(await redactSecrets(pairs.map((pair) => pair.join(' ')).join('\n'))).toBe(expected);
    expect(await redactSecrets(expected)).toBe(expected);
  });
  await fc.assert(redacted, { seed: 3, numRuns: 100 });
});

test('a text of nothing but secrets is redacted', async () => {
  expect(await redactSecrets(`${GITHUB} `.repeat(50_000))).toBe(`${REDACTED} `.repeat(50_000));
});
