import { expect, test } from 'vitest';
import type { AppRequest } from '../../../src/config/proof.ts';
import { headersFor, isOnApp, judgeAnswer } from '../../../src/gates/proof/requests.ts';

const request: AppRequest = { method: 'get', path: '/cart', headers: {}, body: null, status: null, contains: [] };

test.each([
  [{}, { status: 302, body: '' }, true, 'answered 302.'],
  [{}, { status: 400, body: '' }, false, 'answered 400.'],
  [{ status: 404 }, { status: 404, body: '' }, true, 'answered 404.'],
  [{ status: 201 }, { status: 200, body: '' }, false, 'answered 200, where 201 was expected.'],
  [{ contains: ['Tea', 'Jam'] }, { status: 200, body: 'Tea' }, false, 'answered 200, but without `Jam`.'],
  [{}, { problem: 'it hung' }, false, 'got no answer: it hung.'],
])('judges %j against %j', (wanted, answer, passed, text) => {
  expect(judgeAnswer({ ...request, ...wanted }, answer)).toEqual({ passed, text: `\`GET /cart\` ${text}` });
});

test.each([
  [{ body: '{"a":"é"}' }, { 'content-type': 'application/json', 'content-length': '10' }],
  [{ body: 'a=1' }, { 'content-type': 'text/plain; charset=utf-8' }],
  [{ body: '1', headers: { 'Content-Type': 'text/csv' } }, { 'content-type': 'text/csv' }],
])('gives %j its headers', (given, headers) => {
  expect(headersFor({ ...request, ...given })).toMatchObject(headers);
});

test.each([
  ['http://127.0.0.1:4000/a', true],
  ['ws://localhost:4000/', true],
  ['http://localhost:4001/', false],
  ['http://localhost:4000@example.com/', false],
  ['http://example.com:4000/', false],
  ['nonsense', false],
])('%s is on the app: %s', (address, expected) => {
  expect(isOnApp(address, 'http://localhost:4000')).toBe(expected);
});
