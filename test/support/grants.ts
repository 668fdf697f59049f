import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import type { GitHub } from '../../packages/rehearsal/src/index.ts';
import type { Permissions } from '../../packages/rehearsal/src/platform.ts';

export interface Grant {
  permissions: Permissions;
  token: string;
  runtimeToken: string;
  /** That of the action's process, as it started. */
  environment: string;
}

/** Records what each job is really given, by the job's short name. */
export function watchGrants(github: GitHub) {
  const grants = new Map<string, Grant>();
  const { createRun } = github;
  github.createRun = (workflow, event) => {
    const run = createRun(workflow, event);
    const { startJob } = run;
    run.startJob = (name, permissions) => {
      const job = startJob(name, permissions);
      grants.set(name.replace(/^.* \/ /, ''), { ...job, permissions, environment: '' });
      return job;
    };
    return run;
  };

  function onChild(message: unknown) {
    const child = (message as { process: ChildProcess }).process;
    child.once('spawn', () => {
      if (!child.spawnargs.at(-1)?.endsWith('/index.mjs')) return;
      const environment = environmentOf(child);
      for (const grant of grants.values()) if (environment.includes(grant.token)) grant.environment += environment;
    });
  }
  subscribe('child_process', onChild);
  return { grants, [Symbol.dispose]: () => unsubscribe('child_process', onChild) };
}

/** Linux shows it as empty until the program has been loaded, which ends a moment after the `spawn` event. */
function environmentOf({ pid }: ChildProcess) {
  for (let tries = 0; tries < 1000; tries += 1) {
    const environment = readFileSync(`/proc/${pid}/environ`, 'utf8');
    if (environment) return environment;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  }
  throw new Error(`Process ${pid} never showed its environment.`);
}
