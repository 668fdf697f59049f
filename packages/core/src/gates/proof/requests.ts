/** Whether the app gave the answer that a request asks for. */
import type { AppRequest } from '../../config/proof.ts';
import type { ProofLine } from '../../task/proof.ts';
import { listed, named } from '../../text/lists.ts';

export type AppAnswer = { status: number; body: string } | { problem: string };

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'];

/** An app may call itself by any name of this machine. */
export function isOnApp(address: string, origin: string): boolean {
  const url = URL.parse(address);
  if (!url || !['http:', 'ws:'].includes(url.protocol)) return false;
  return LOOPBACK.includes(url.hostname) && url.port === new URL(origin).port;
}

export function headersFor({ headers, body }: AppRequest): Record<string, string> {
  const given = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  if (body === null) return given;
  const type = isJson(body) ? 'application/json' : 'text/plain; charset=utf-8';
  return { 'content-type': type, ...given, 'content-length': String(new TextEncoder().encode(body).length) };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function judgeAnswer(request: AppRequest, answer: AppAnswer): ProofLine {
  const name = named(`${request.method.toUpperCase()} ${request.path}`);
  if ('problem' in answer) return { passed: false, text: `${name} got no answer: ${answer.problem}.` };

  const answered = `${name} answered ${answer.status}`;
  if (request.status === null && answer.status >= 400) return { passed: false, text: `${answered}.` };
  if (request.status !== null && answer.status !== request.status)
    return { passed: false, text: `${answered}, where ${request.status} was expected.` };
  const missing = request.contains.filter((text) => !answer.body.includes(text));
  if (missing.length > 0) return { passed: false, text: `${answered}, but without ${listed(missing)}.` };
  return {
    passed: true,
    text: `${answered}${request.contains.length > 0 ? ` with ${listed(request.contains)}` : ''}.`,
  };
}
