import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Values } from '../types.ts';
import { endLeftovers } from './leftovers.ts';

/** What stands in for a fresh runner: one job's own folders, and the mark that its processes carry. */
export class Machine {
  // The names are short because the path of a Unix socket holds only about 100 bytes.
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), 'job-')));
  readonly workspace = join(this.#root, 'work');
  readonly temp = join(this.#root, 'temp');
  readonly home = join(this.#root, 'home');
  /** Jobs share a tool cache here, and still each stands for a machine that has run no other. */
  readonly marks = join(this.#root, 'marks');
  readonly eventPath = join(this.temp, '_event.json');
  readonly trackingId = `github_${randomUUID()}`;
  /** The `runner` context. Jobs also get each entry as a variable: `temp` as `RUNNER_TEMP`. */
  readonly runner: Values;

  constructor(toolCache: string, payload: object) {
    for (const dir of [this.workspace, this.temp, this.home, toolCache]) mkdirSync(dir, { recursive: true });
    writeFileSync(this.eventPath, JSON.stringify(payload, null, 2));
    this.runner = {
      arch: process.arch.toUpperCase(),
      environment: 'self-hosted',
      name: 'rehearsal',
      os: process.platform === 'darwin' ? 'macOS' : 'Linux',
      temp: this.temp,
      tool_cache: toolCache,
    };
  }

  /** Returns the command lines of the processes that were still there. */
  async wipe(): Promise<string[]> {
    const leftovers = await endLeftovers(this.trackingId);
    // A job may leave read-only folders, which cannot be emptied as they are.
    const unlock = ['-type', 'd', '!', '-perm', '-700', '-exec', 'chmod', 'u+rwx', '{}', ';'];
    await promisify(execFile)('find', [this.#root, ...unlock]);
    await rm(this.#root, { recursive: true, force: true, maxRetries: 3 });
    return leftovers;
  }
}
