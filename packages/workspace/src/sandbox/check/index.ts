import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@slipway/core';
import { runCommand } from '../command.ts';
import { inheritEnvironment } from '../environment.ts';
import { startSandbox } from '../sandbox.ts';
import { SERVICE_ADDRESS } from '../services.ts';
import type { RunResult } from '../types.ts';
import { type Props, setUpProps } from './props.ts';
import { allowedTrials, forbiddenTrials, strayScript, type Trial } from './trials.ts';

const TRIAL_TIMEOUT_MS = 60_000;
const STRAY_TIMEOUT_MS = 10_000;
const STARTED = 'The trial began.';

export interface WallCheck {
  passed: boolean;
  text: string;
}

type Run = (script: string, options?: Trial['options']) => Promise<RunResult>;

/** Tries each wall of a real sandbox, on files, servers and sockets of its own. It never throws. */
export async function checkWalls(): Promise<WallCheck[]> {
  const checks: WallCheck[] = [];
  const stack = new AsyncDisposableStack();
  try {
    await tryWalls(stack, checks).finally(() => stack.disposeAsync());
  } catch (error) {
    checks.push({ passed: false, text: `The walls could not be tried. ${messageOf(error)}` });
  }
  return checks;
}

async function tryWalls(stack: AsyncDisposableStack, checks: WallCheck[]): Promise<void> {
  const props = await setUpProps(stack);
  const workspace = join(props.root, 'workspace');
  const sandbox = await startSandbox({
    workspace,
    scratch: join(props.root, 'scratch'),
    hosts: [`${SERVICE_ADDRESS}:${props.ports.allowed}`],
    servicePorts: [props.service.port],
  });
  stack.defer(() => sandbox.close());

  const readable = [join(props.root, 'lent'), process.execPath];
  const inside: Run = (script, options) => sandbox.run(script, { timeoutMs: TRIAL_TIMEOUT_MS, readable, ...options });
  const env = inheritEnvironment(process.env).variables;
  const outside: Run = (script) => runCommand(script, { timeoutMs: TRIAL_TIMEOUT_MS, cwd: workspace, env });

  for (const trial of allowedTrials(props)) checks.push(await tryAllowed(trial, inside));
  for (const trial of forbiddenTrials(props)) checks.push(await tryForbidden(trial, inside, outside));
  checks.push(await tryStray(props, inside));
}

async function tryAllowed({ deed, script, options }: Trial, inside: Run): Promise<WallCheck> {
  const result = await inside(script, options);
  if (result.exitCode === 0) return { passed: true, text: `A command can ${deed}.` };
  return { passed: false, text: `A command should be able to ${deed}, but could not: ${reason(result)}` };
}

/** A failure shows a wall only if the script began, and the same script succeeds without walls. */
async function tryForbidden({ deed, script, options }: Trial, inside: Run, outside: Run): Promise<WallCheck> {
  const result = await inside(`echo '${STARTED}'; ${script}`, options);
  if (result.exitCode === 0) return { passed: false, text: `A command was able to ${deed}.` };
  if (result.ended !== 'exit' || !result.tail.includes(STARTED)) return untried(deed, result);
  const control = await outside(script);
  return control.exitCode === 0 ? { passed: true, text: `A command cannot ${deed}.` } : untried(deed, control);
}

async function tryStray(props: Props, inside: Run): Promise<WallCheck> {
  const deed = 'leave a process running';
  const result = await inside(strayScript(props));
  const connection = props.service.connections.at(-1);
  if (result.exitCode !== 0 || !connection) return untried(deed, result);
  if (!connection.destroyed) {
    // A connection that is reset has ended too.
    await Promise.race([Promise.allSettled([once(connection, 'close')]), delay(STRAY_TIMEOUT_MS, 0, { ref: false })]);
  }
  const passed = connection.destroyed;
  return { passed, text: passed ? `A command cannot ${deed}.` : `A command was able to ${deed}.` };
}

function untried(deed: string, result: RunResult): WallCheck {
  return { passed: false, text: `Whether a command can ${deed} could not be tried: ${reason(result)}` };
}

function reason({ ended, exitCode, tail }: RunResult): string {
  if (ended !== 'exit') return 'it took too long.';
  return tail.trim().slice(-300) || `it exited with code ${exitCode}.`;
}
