import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Host, HostedJob, WorkflowEvent } from '../../packages/rehearsal/src/platform.ts';
import { machineEnv } from '../../packages/rehearsal/src/rehearsal/machine-env.ts';
import { CALLER_PATH } from '../../packages/rehearsal/src/rehearsal/workflows.ts';

type Values = Record<string, string>;

export interface ActOptions {
  /** The act program. */
  program: string;
  host: Host;
  dir: string;
  /** The text of the calling workflow. */
  caller: string;
  /** The folder that stands for `<owner>/slipway@v1`. */
  release: string;
  toolCache: string;
  secrets: Values;
  vars: Values;
  signal: AbortSignal;
}

export interface ActRun {
  id: number;
  attempt: number;
  event: WorkflowEvent;
  tokens: HostedJob;
}

/** One line of `act --json`. */
export interface LogLine {
  msg: string;
  job?: string;
  jobID?: string;
  jobResult?: string;
}

/** Runs the calling workflow once, and says whether act passed. */
export async function runAct(options: ActOptions, run: ActRun, onLine: (line: LogLine) => void) {
  // The name is short because the path of a Unix socket holds only about 100 bytes.
  const dir = mkdtempSync(join(options.dir, 'r'));
  for (const folder of ['home', 'repo']) mkdirSync(join(dir, folder));
  symlinkSync(options.toolCache, join(dir, 'tool_cache'));
  writeFileSync(join(dir, 'slipway.yml'), options.caller);
  writeFileSync(join(dir, 'event.json'), JSON.stringify(run.event.payload));

  // Steps inherit all of act's environment, and actions run on the first `node` on its PATH.
  const inherited = machineEnv(process.env);
  const PATH = [dirname(process.execPath), inherited.PATH].join(delimiter);
  const marks = join(dir, 'marks');
  const child = spawn(options.program, argumentsFor(options, run, dir), {
    cwd: join(dir, 'repo'),
    env: { ...inherited, PATH, HOME: join(dir, 'home'), SLIPWAY_MARKS: marks, ACT_DISABLE_VERSION_CHECK: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
    signal: options.signal,
  });
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => onLine(line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  }
  const [status] = await once(child, 'close');
  return status === 0;
}

function argumentsFor({ host, release, secrets, vars }: ActOptions, run: ActRun, dir: string) {
  const each = (flag: string, values: Values) => Object.entries(values).map((pair) => `${flag}=${pair.join('=')}`);
  return [
    run.event.name,
    '--json',
    `--workflows=${join(dir, 'slipway.yml')}`,
    `--eventpath=${join(dir, 'event.json')}`,
    `--actor=${run.event.actor}`,
    `--action-cache-path=${dir}`,
    `--local-repository=${host.repository.owner}/slipway@v1=${release}`,
    '--platform=ubuntu-latest=-self-hosted',
    '--container-daemon-socket=-',
    // The stand-in serves caches and artifacts. act's own servers would default to the machine's outward address.
    '--no-cache-server',
    '--cache-server-addr=127.0.0.1',
    '--artifact-server-addr=127.0.0.1',
    ...each('--env', runnerVariables(host, run)),
    ...each('--secret', { ...secrets, GITHUB_TOKEN: run.tokens.token }),
    ...each('--var', vars),
  ];
}

/** What a runner learns from GitHub, and act would make up or leave out. */
function runnerVariables({ repository: { owner, name }, urls }: Host, { id, attempt, event, tokens }: ActRun) {
  return {
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: urls.results,
    ACTIONS_RUNTIME_TOKEN: tokens.runtimeToken,
    GITHUB_API_URL: urls.api,
    GITHUB_GRAPHQL_URL: urls.graphql,
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: `${owner}/${name}`,
    GITHUB_RUN_ATTEMPT: String(attempt),
    GITHUB_RUN_ID: String(id),
    GITHUB_SERVER_URL: urls.server,
    GITHUB_WORKFLOW_REF: `${owner}/${name}/${CALLER_PATH}@${event.ref}`,
    RUNNER_ENVIRONMENT: 'self-hosted',
    SHA_REF: event.sha,
  };
}
