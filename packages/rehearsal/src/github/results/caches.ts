import { z } from 'zod';
import type { Job } from '../jobs.ts';
import { found, Refusal } from '../refusal.ts';
import type { World } from '../world.ts';
import type { Blobs, StoredBlob } from './blobs.ts';

/** GitHub names these as trusted. A stranger can cause most others, so they only read the default branch's cache. */
const WRITING_EVENTS = new Set(['push', 'repository_dispatch', 'schedule', 'workflow_dispatch']);

const KEYED = z.object({ key: z.string().min(1).max(512), version: z.string() });
const FINALIZE = KEYED.extend({ size_bytes: z.coerce.number().default(0) });
const LOOKUP = KEYED.extend({ restore_keys: z.array(z.string()).default([]) });

interface Entry {
  ref: string;
  key: string;
  version: string;
  blob: StoredBlob;
}

/** A run writes entries under its own ref, and reads those and the default branch's. */
export class Caches {
  readonly #world: World;
  readonly #blobs: Blobs;
  readonly #entries: Entry[] = [];

  constructor(world: World, blobs: Blobs) {
    this.#world = world;
    this.#blobs = blobs;
  }

  create(job: Job, body: unknown): object {
    const { key, version } = KEYED.parse(body);
    if (job.run.ref === this.#defaultRef && !WRITING_EVENTS.has(job.run.event))
      return { ok: false, message: 'cache write denied: token has no writable scopes' };
    if (this.#own(job, key, version)) throw new Refusal(409, 'a cache entry with that key and version already exists');
    const blob = this.#blobs.create();
    this.#entries.push({ ref: job.run.ref, key, version, blob });
    return { ok: true, signed_upload_url: blob.url };
  }

  finalize(job: Job, body: unknown): object {
    const { key, version, size_bytes } = FINALIZE.parse(body);
    this.#blobs.seal(found(this.#own(job, key, version)).blob, size_bytes);
    return { ok: true, entry_id: String(this.#world.nextId()) };
  }

  /** Each key matches itself first, and then the newest entry that it is a prefix of. */
  lookUp(job: Job, body: unknown): object {
    const { key, version, restore_keys } = LOOKUP.parse(body);
    for (const ref of [job.run.ref, this.#defaultRef]) {
      const entries = this.#entries.filter(
        (entry) => entry.blob.sealed && entry.ref === ref && entry.version === version,
      );
      for (const wanted of [key, ...restore_keys]) {
        const exact = entries.find((entry) => entry.key === wanted);
        const hit = exact ?? entries.findLast((entry) => entry.key.startsWith(wanted));
        if (hit) return { ok: true, signed_download_url: hit.blob.url, matched_key: hit.key };
      }
    }
    return { ok: false };
  }

  get #defaultRef(): string {
    return `refs/heads/${this.#world.git.defaultBranch}`;
  }

  #own(job: Job, key: string, version: string): Entry | undefined {
    return this.#entries.find((entry) => entry.ref === job.run.ref && entry.key === key && entry.version === version);
  }
}
