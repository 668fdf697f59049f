import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { FileError } from '@slipway/core';
import type { Field } from './syntax/field.ts';
import { parseWorkflow } from './syntax/parse.ts';
import { WORKFLOW_PATH } from './syntax/plan.ts';
import { type Tree, workflowTree } from './syntax/trees.ts';
import { checkTriggers } from './syntax/triggers.ts';
import type { DriverOptions } from './types.ts';

const MAX_GIT_OUTPUT_BYTES = 64 * 2 ** 20;

export interface WorkflowFile {
  path: string;
  name: string;
  yaml: Field | FileError;
}

export interface Snapshot {
  /** Those that may start. The others can still be called. */
  workflows: WorkflowFile[];
  tree: Tree;
}

/** The repository's workflow files, as each commit has them. */
export class Catalog {
  readonly #options: DriverOptions;
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #blobs = new Map<string, string>();
  readonly #parsed = new Map<string, WorkflowFile>();

  constructor(options: DriverOptions) {
    this.#options = options;
  }

  async defaultBranchTip(): Promise<string> {
    return (
      await this.#git('rev-parse', '--verify', `refs/heads/${this.#options.host.repository.defaultBranch}`)
    ).trim();
  }

  /** A file that has not changed between two commits is the same object in both. */
  async at(sha: string): Promise<Snapshot> {
    const known = this.#snapshots.get(sha);
    if (known) return known;

    const { overlay = {}, only } = this.#options;
    const files = new Map([...(await this.#committed(sha)), ...Object.entries(overlay)]);
    const workflows = [...files]
      .filter(([path]) => path in overlay || (only?.(path) ?? true))
      .map(([path, content]) => this.#parse(path, content));
    const snapshot = { workflows, tree: workflowTree(files) };
    this.#snapshots.set(sha, snapshot);
    return snapshot;
  }

  async #committed(sha: string): Promise<Map<string, string>> {
    const files = new Map<string, string>();
    for (const entry of (await this.#git('ls-tree', '-z', sha, '--', '.github/workflows/')).split('\0')) {
      const [, id, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
      if (!id || !path || !WORKFLOW_PATH.test(path)) continue;
      const content = this.#blobs.get(id) ?? (await this.#git('cat-file', 'blob', id));
      this.#blobs.set(id, content);
      files.set(path, content);
    }
    return files;
  }

  #parse(path: string, content: string): WorkflowFile {
    const key = `${path}\0${content}`;
    const file = this.#parsed.get(key) ?? readWorkflowFile(path, content);
    this.#parsed.set(key, file);
    return file;
  }

  async #git(...args: string[]): Promise<string> {
    const { host, machineEnv } = this.#options;
    const { stdout } = await promisify(execFile)('git', ['--git-dir', host.repository.gitDir, ...args], {
      env: machineEnv,
      maxBuffer: MAX_GIT_OUTPUT_BYTES,
    });
    return stdout;
  }
}

function readWorkflowFile(path: string, content: string): WorkflowFile {
  try {
    const yaml = parseWorkflow(path, content);
    checkTriggers(yaml);
    return { path, name: yaml.get('name')?.text || path, yaml };
  } catch (error) {
    if (error instanceof FileError) return { path, name: path, yaml: error };
    throw error;
  }
}
