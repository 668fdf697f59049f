import { hash } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { type Answer, readJson, refusalAnswer, send, type Visit } from './http.ts';
import { ACTIONS_BOT, type Caller } from './jobs.ts';
import { RateLimit } from './rate-limit.ts';
import { Refusal } from './refusal.ts';
import { callRest, route, takesJwt } from './rest/router.ts';
import type { SeenRequest } from './types.ts';
import type { World } from './world.ts';

const APP_QUOTA = 5000;
const EXHAUSTED = 'API rate limit exceeded for installation.';

/** What REST and GraphQL share: tokens, quotas, interceptors and the log of requests. */
export class Api {
  /** What `inspect` threw. Failing the request instead would only make the client send it again. */
  readonly objections: unknown[] = [];
  readonly #world: World;
  readonly #quotas: Record<'job' | 'app', Record<'core' | 'graphql', RateLimit>>;

  constructor(world: World) {
    const quotas = (limit?: number): Record<'core' | 'graphql', RateLimit> => ({
      core: new RateLimit('core', limit),
      graphql: new RateLimit('graphql', limit),
    });
    this.#world = world;
    this.#quotas = { job: quotas(world.options.rateLimit), app: quotas(APP_QUOTA) };
  }

  async serve(visit: Visit): Promise<void> {
    const world = this.#world;
    const { authorization } = visit.request.headers;
    const request = await readRequest(visit);
    const fault = await world.interceptors.run(request);
    const job = world.jobs.holder('token', authorization);
    const actor = world.caller(authorization)?.actor ?? null;
    let answer: Answer;
    if (fault) {
      if (fault.afterEffect) await this.#answer(request, authorization);
      const message = fault.message ?? STATUS_CODES[fault.status] ?? 'Error';
      answer = { ...refusalAnswer(new Refusal(fault.status, message)), headers: fault.headers };
    } else {
      answer = await this.#answer(request, authorization);
      this.#inspect(request, answer);
      if (request.method === 'GET' && answer.status === 200) answer = this.#conditional(visit, answer, actor);
    }
    const { operation, method, path } = request;
    const from = { actor, job: job ? { runId: job.run.id, name: job.name } : null };
    world.records.requests.push({ operation, method, path, status: answer.status, ...from });
    visit.response.setHeader('date', new Date(world.clock.now()).toUTCString());
    send(visit.response, answer);
  }

  async #answer(request: SeenRequest, authorization: string | undefined): Promise<Answer> {
    let headers: Answer['headers'];
    try {
      const caller = this.#identify(request, authorization);
      const isGraphql = request.operation === 'graphql';
      const quota = this.#quota(caller.actor, isGraphql ? 'graphql' : 'core');
      const spent = quota.spend();
      headers = spent.headers;
      if (!spent.allowed && isGraphql) {
        return { status: 200, body: { errors: [{ type: 'RATE_LIMITED', message: EXHAUSTED }] }, headers };
      }
      if (!spent.allowed) throw new Refusal(403, EXHAUSTED);
      const call = isGraphql ? (await import('./graphql/execute.ts')).callGraphql : callRest;
      const answer = await call(this.#world, caller, request);
      if (answer.points) headers = quota.charge(answer.points - 1);
      return { ...answer, headers: { ...headers, ...answer.headers } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...refusalAnswer(error), headers };
    }
  }

  #identify(request: SeenRequest, authorization: string | undefined): Caller {
    const { app } = this.#world;
    if (takesJwt(request)) {
      if (!app) throw new Refusal(401, 'A JSON web token could not be decoded');
      app.checkJwt(authorization);
      return { actor: app.login, permissions: {} };
    }
    const caller = this.#world.caller(authorization);
    if (!caller) throw new Refusal(401, 'Bad credentials');
    return caller;
  }

  #quota(actor: string | null, resource: 'core' | 'graphql'): RateLimit {
    return this.#quotas[actor === ACTIONS_BOT ? 'job' : 'app'][resource];
  }

  /** An ETag holds for one token only. */
  #conditional({ request: { headers } }: Visit, answer: Answer, actor: string | null): Answer {
    const etag = `W/"${hash('sha256', JSON.stringify([headers.authorization, answer.body]))}"`;
    if (headers['if-none-match'] !== etag) return { ...answer, headers: { ...answer.headers, etag } };
    return { status: 304, headers: { ...this.#quota(actor, 'core').refund(), etag } };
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
  const query = Object.fromEntries(url.searchParams);
  return { ...target, method, path, query, accept: request.headers.accept, body: await readJson(request) };
}
