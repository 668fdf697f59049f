import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Visit } from '../http.ts';
import { GIT_ENV } from './run.ts';

const SETTINGS = [
  'http.receivepack=true',
  'uploadpack.allowFilter=true',
  'uploadpack.allowAnySHA1InWant=true',
  'receive.hideRefs=refs/pull',
  'receive.autogc=false',
  'core.fsync=none',
];

/** Lets `git http-backend` answer, and leaves the response open. `env` must say which repository and path. */
export async function runBackend({ request, response, url }: Visit, env: Record<string, string>): Promise<void> {
  const backend = spawn('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...GIT_ENV,
      ...env,
      GIT_HTTP_EXPORT_ALL: '1',
      REQUEST_METHOD: request.method,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      HTTP_GIT_PROTOCOL: request.headersDistinct['git-protocol']?.[0],
    },
  });
  // A stream breaks when a job is cancelled halfway. What git had stored by then still counts.
  const streams = Promise.allSettled([
    pipeline(request, backend.stdin),
    pipeline(backend.stdout, (output) => cgiBody(output, response), response, { end: false }),
  ]);
  await once(backend, 'close');
  await streams;
}

/** Sends the headers with which a CGI program's output starts, and yields the rest. */
async function* cgiBody(output: AsyncIterable<Buffer>, response: ServerResponse): AsyncGenerator<Buffer> {
  let start = Buffer.alloc(0);
  for await (const chunk of output) {
    if (response.headersSent) {
      yield chunk;
      continue;
    }
    start = Buffer.concat([start, chunk]);
    const end = start.indexOf('\r\n\r\n');
    if (end < 0) continue;
    const lines = start.toString('latin1', 0, end).split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
    response.writeHead(Number.parseInt(Status, 10), headers);
    yield start.subarray(end + 4);
  }
}
