import { setTimeout } from 'node:timers/promises';
import {
  type DeployCommands,
  type Environment,
  endOf,
  MAX_LOG,
  named,
  type Rollout,
  short,
  showsCommit,
  startOf,
  time,
} from '@slipway/core';
import { environmentWith, type GivenSecrets, inGroup, runCommand, sayFolded } from '@slipway/workspace';
import { askHealth } from './health.ts';

const MAX_ANSWER = 2000;
const LONGEST_PAUSE = 5000;
/** Even the last try gets time to answer. */
const SHORTEST_TRY = 30_000;

export interface Target {
  sha: string;
  /** A checkout of that commit. */
  dir: string;
  environment: Environment;
  commands: DeployCommands;
  /** Of a release, such as 1.4.0. */
  version?: string | undefined;
  /** For each deploy command. */
  timeout: number;
  secrets: GivenSecrets;
}

/** Deploys, then waits until health shows this very commit: the build before it answers just as happily. */
export async function deploy(target: Target): Promise<Rollout> {
  const { sha, dir, environment, commands, version, timeout, secrets } = target;
  const env = environmentWith(secrets, { SLIPWAY_SHA: sha, ...(version && { SLIPWAY_VERSION: version }) });

  let log = '';
  for (const command of commands.deploy) {
    const { ended, exitCode, tail } = await inGroup(`Slipway runs: ${command}`, (print) =>
      // The log cuts long lines, and the runner would not know half a secret.
      runCommand(command, { cwd: dir, env, timeoutMs: timeout, onLine: (line) => print(secrets.redact(line)) }),
    );
    log = endOf(secrets.redact(tail), MAX_LOG);
    if (exitCode === 0) continue;
    const what = ended === 'exit' ? 'failed' : `did not end within ${time(timeout)} (\`timeout\`)`;
    return { sha, answer: '', failure: { why: `The command ${named(command)} ${what}.`, log } };
  }

  const deadline = Date.now() + commands.timeout;
  for (let pause = 250; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
    const timeoutMs = Math.min(commands.timeout, Math.max(deadline - Date.now(), SHORTEST_TRY));
    const { ok, text } = await askHealth(commands.health, { cwd: dir, env, timeoutMs });
    const answer = startOf(secrets.redact(text).trim(), MAX_ANSWER);
    const healthy = ok && showsCommit(text, sha);
    if (healthy || Date.now() + pause > deadline) {
      sayFolded('Health answered', answer);
      const why = `Health did not ${ok ? `show ${named(short(sha))}` : 'succeed'} within ${time(commands.timeout)} (\`${environment}.timeout\`).`;
      return { sha, answer, failure: healthy ? null : { why, log: `${log}\n\nHealth answered:\n${answer}`.trim() } };
    }
    await setTimeout(pause);
  }
}
