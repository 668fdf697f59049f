import { z } from 'zod';
import type { Job } from '../jobs.ts';
import type { Artifact } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import type { World } from '../world.ts';
import type { Blobs, StoredBlob } from './blobs.ts';

const ZIP = 'application/zip';

const NAMED = z.object({ name: z.string().min(1) });
const CREATE = NAMED.extend({ mime_type: z.string().default(ZIP) });
const FINALIZE = NAMED.extend({ size: z.coerce.number().default(0), hash: z.string().optional() });
const LIST = z.object({ name_filter: z.string().optional(), id_filter: z.coerce.number().optional() });

interface Upload {
  job: Job;
  name: string;
  blob: StoredBlob;
  /** Set once the upload is complete. */
  artifact?: Artifact;
}

/** A job sees the artifacts of its own run, from all attempts. The run is the token's, whatever a request says. */
export class Artifacts {
  readonly #world: World;
  readonly #blobs: Blobs;
  readonly #uploads: Upload[] = [];

  constructor(world: World, blobs: Blobs) {
    this.#world = world;
    this.#blobs = blobs;
  }

  create(job: Job, body: unknown): object {
    const { name, mime_type } = CREATE.parse(body);
    this.#refuseTaken(job, name);
    const fileName = encodeURIComponent(mime_type === ZIP ? `${name}.zip` : name);
    const disposition = `attachment; filename*=UTF-8''${fileName}`;
    const blob = this.#blobs.create({ 'content-type': mime_type, 'content-disposition': disposition });
    this.#uploads.push({ job, name, blob });
    return { ok: true, signed_upload_url: blob.url };
  }

  finalize(job: Job, body: unknown): object {
    const { name, size, hash } = FINALIZE.parse(body);
    this.#refuseTaken(job, name);
    const upload = found(this.#uploads.findLast((upload) => upload.job === job && upload.name === name));
    this.#blobs.seal(upload.blob, size);
    upload.artifact = {
      id: this.#world.nextId(),
      runId: job.run.id,
      name,
      size,
      digest: hash ?? null,
      file: upload.blob.file,
      createdAt: this.#world.clock.now(),
    };
    this.#world.records.artifacts.push(upload.artifact);
    return { ok: true, artifact_id: String(upload.artifact.id) };
  }

  list(job: Job, body: unknown): object {
    const { name_filter, id_filter } = LIST.parse(body);
    const artifacts = this.#uploads.flatMap(({ job: maker, artifact }) => {
      if (artifact?.runId !== job.run.id) return [];
      if (artifact.name !== (name_filter ?? artifact.name) || artifact.id !== (id_filter ?? artifact.id)) return [];
      return {
        workflow_run_backend_id: String(artifact.runId),
        workflow_job_run_backend_id: maker.backendId,
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(artifact.size),
        digest: artifact.digest,
        created_at: artifact.createdAt,
      };
    });
    return { artifacts };
  }

  sign(job: Job, body: unknown): object {
    return { signed_url: found(this.#complete(job, NAMED.parse(body).name)).blob.url };
  }

  #complete(job: Job, name: string): Upload | undefined {
    return this.#uploads.find(({ artifact }) => artifact?.runId === job.run.id && artifact.name === name);
  }

  #refuseTaken(job: Job, name: string): void {
    if (!this.#complete(job, name)) return;
    throw new Refusal(409, 'an artifact with this name already exists on the workflow run');
  }
}
