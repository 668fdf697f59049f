import { hash } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { type Answer, readJson, refusalAnswer, send, type Visit } from './http.ts';
import type { Job } from './jobs.ts';
import { RateLimit } from './rate-limit.ts';
import { Refusal } from './refusal.ts';
import { callRest, route } from './rest/router.ts';
import type { SeenRequest } from './types.ts';
import type { World } from './world.ts';

const EXHAUSTED = 'API rate limit exceeded for installation.';

/** What REST and GraphQL share: tokens, quotas, interceptors and the log of requests. */
export class Api {
  /** What `inspect` threw. Failing the request instead would only make the client send it again. */
  readonly objections: unknown[] = [];
  readonly #world: World;
  readonly #quotas: Record<'core' | 'graphql', RateLimit>;

  constructor(world: World) {
    const limit = world.options.rateLimit;
    this.#world = world;
    this.#quotas = { core: new RateLimit('core', limit), graphql: new RateLimit('graphql', limit) };
  }

  async serve(visit: Visit): Promise<void> {
    const { jobs, interceptors, records } = this.#world;
    const request = await readRequest(visit);
    const fault = await interceptors.run(request);
    const job = jobs.holder('token', visit.request.headers.authorization);
    let answer: Answer;
    if (fault) {
      if (fault.afterEffect) await this.#answer(request, job);
      const message = fault.message ?? STATUS_CODES[fault.status] ?? 'Error';
      answer = { ...refusalAnswer(new Refusal(fault.status, message)), headers: fault.headers };
    } else {
      answer = await this.#answer(request, job);
      this.#inspect(request, answer);
      if (request.method === 'GET' && answer.status === 200) answer = this.#conditional(visit, answer);
    }
    const { operation, method, path } = request;
    const caller = job ? { runId: job.run.id, name: job.name } : null;
    records.requests.push({ operation, method, path, status: answer.status, job: caller });
    visit.response.setHeader('date', new Date(this.#world.clock.now()).toUTCString());
    send(visit.response, answer);
  }

  async #answer(request: SeenRequest, job: Job | undefined): Promise<Answer> {
    if (!job) return refusalAnswer(new Refusal(401, 'Bad credentials'));
    const isGraphql = request.operation === 'graphql';
    const { allowed, headers } = this.#quotas[isGraphql ? 'graphql' : 'core'].spend();
    if (!allowed && isGraphql) {
      return { status: 200, body: { errors: [{ type: 'RATE_LIMITED', message: EXHAUSTED }] }, headers };
    }
    if (!allowed) return { ...refusalAnswer(new Refusal(403, EXHAUSTED)), headers };
    try {
      const call = isGraphql ? (await import('./graphql/execute.ts')).callGraphql : callRest;
      const answer = await call(this.#world, job, request);
      return { ...answer, headers: { ...headers, ...answer.headers } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...refusalAnswer(error), headers };
    }
  }

  /** An ETag holds for one token only. */
  #conditional({ request: { headers } }: Visit, answer: Answer): Answer {
    const etag = `W/"${hash('sha256', JSON.stringify([headers.authorization, answer.body]))}"`;
    if (headers['if-none-match'] !== etag) return { ...answer, headers: { ...answer.headers, etag } };
    return { status: 304, headers: { ...this.#quotas.core.refund(), etag } };
  }

  #inspect(request: SeenRequest, { status, body }: Answer): void {
    try {
      this.#world.options.inspect?.({ request, response: { status, body } });
    } catch (error) {
      this.objections.push(error);
    }
  }
}

async function readRequest({ request, url }: Visit): Promise<SeenRequest> {
  const method = request.method ?? 'GET';
  const path = url.pathname.replace(/^\/api(\/v3)?/, '');
  const isGraphql = method === 'POST' && url.pathname === '/api/graphql';
  const target = isGraphql ? { operation: 'graphql', params: {} } : route(method, path);
  return { ...target, method, path, query: Object.fromEntries(url.searchParams), body: await readJson(request) };
}
