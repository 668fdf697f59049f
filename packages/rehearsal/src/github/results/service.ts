import { z } from 'zod';
import { readJson, send, type Visit } from '../http.ts';
import type { Job } from '../jobs.ts';
import { Refusal, unimplemented } from '../refusal.ts';
import type { World } from '../world.ts';
import { Artifacts } from './artifacts.ts';
import { Blobs } from './blobs.ts';
import { Caches } from './caches.ts';

const PREFIX = '/twirp/github.actions.results.api.v1.';

const TWIRP_CODES: Record<number, string> = {
  401: 'unauthenticated',
  404: 'not_found',
  409: 'already_exists',
  501: 'unimplemented',
};

/** The Twirp service behind @actions/artifact and @actions/cache. */
export class Results {
  readonly blobs: Blobs;
  readonly #world: World;
  readonly #methods: Map<string, (job: Job, body: unknown) => object>;

  constructor(world: World, dir: string) {
    this.#world = world;
    this.blobs = new Blobs(dir, world.urls.results);
    const artifacts = new Artifacts(world, this.blobs);
    const caches = new Caches(world, this.blobs);
    this.#methods = new Map([
      ['ArtifactService/CreateArtifact', artifacts.create.bind(artifacts)],
      ['ArtifactService/FinalizeArtifact', artifacts.finalize.bind(artifacts)],
      ['ArtifactService/ListArtifacts', artifacts.list.bind(artifacts)],
      ['ArtifactService/GetSignedArtifactURL', artifacts.sign.bind(artifacts)],
      ['CacheService/CreateCacheEntry', caches.create.bind(caches)],
      ['CacheService/FinalizeCacheEntryUpload', caches.finalize.bind(caches)],
      ['CacheService/GetCacheEntryDownloadURL', caches.lookUp.bind(caches)],
    ]);
  }

  async serve({ request, response, url }: Visit): Promise<void> {
    try {
      const job = this.#world.jobs.holder('runtimeToken', request.headers.authorization);
      if (!job) throw new Refusal(401, 'the token is not that of a running job');
      const method = this.#methods.get(url.pathname.replace(PREFIX, ''));
      if (!method) throw unimplemented(url.pathname);
      send(response, { status: 200, body: method(job, await readJson(request)) });
    } catch (error) {
      const refusal = error instanceof z.ZodError ? new Refusal(400, z.prettifyError(error)) : error;
      if (!(refusal instanceof Refusal)) throw error;
      const { status, message } = refusal;
      send(response, { status, body: { code: TWIRP_CODES[status] ?? 'invalid_argument', msg: message } });
    }
  }
}
