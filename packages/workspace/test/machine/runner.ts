/** A self-hosted runner's folders, and jobs on it as processes of an ordinary user. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith } from '../sandbox/fixtures.ts';

const CHECKOUT = join(import.meta.dirname, '../../../..');
/** No account has it, so it has no name, no home and no sudo. */
const UID = 54_321;
const FOLDERS = ['temp', 'cache', 'tmp', 'home'];

export const isRoot = process.getuid?.() === 0;

/** A folder to use as the whole PATH. */
export function pathWith(real: string[], scripts: Record<string, string> = {}) {
  const bin = folderWith(Object.fromEntries(Object.entries(scripts).map(([name, run]) => [name, `#!/bin/sh\n${run}`])));
  chmodSync(bin, 0o755);
  for (const name of real) symlinkSync(`${execFileSync('which', [name])}`.trim(), join(bin, name));
  return bin;
}

export function runner() {
  const root = folderWith();
  const at = (path: string) => join(root, path);
  chmodSync(root, 0o755);
  for (const name of [...FOLDERS, 'checkout']) {
    mkdirSync(at(name));
    if (isRoot) chownSync(at(name), UID, UID);
  }
  const npm = pathWith([], { npm: 'exit 1' });

  /** An agent job. The script has its `scratch`, its `sandbox`, and `run`, which prints what a command does there. */
  function start(script: string, settings: Record<string, string> = {}) {
    // The checkout may lie where only root can go.
    const checkout = isRoot ? at('checkout') : CHECKOUT;
    const node = process.execPath.startsWith(CHECKOUT)
      ? join(checkout, relative(CHECKOUT, process.execPath))
      : process.execPath;
    const source = `
      const from = (name) => import('${checkout}/packages/workspace/src/' + name);
      const slipway = { ...(await from('machine/prepare.ts')), ...(await from('sandbox/index.ts')) };
      const { RUNNER_TEMP: temp, RUNNER_TOOL_CACHE: toolCache } = process.env;
      const scratch = await slipway.openMachine('agent', { temp, toolCache });
      await slipway.prepareJob({ kind: 'agent', config: { tools: {}, runners: {} }, scratch, toolCache });
      fs.mkdirSync(scratch + '/repo');
      const sandbox = await slipway.openSandbox({ workspace: scratch + '/repo', scratch: scratch + '/box', hosts: [] });
      const run = (command) => sandbox.run(command, { timeoutMs: 120000, onLine: (line) => console.log(line) });
      ${script}`;
    const asNobody = `mount --bind "$0" '${checkout}' && exec setpriv --reuid ${UID} --regid ${UID} --clear-groups "$@"`;
    const own = [node, '--input-type=module', '-e', source];
    const [program = '', ...args] = isRoot ? ['unshare', '--mount', 'sh', '-c', asNobody, CHECKOUT, ...own] : own;
    const env = {
      PATH: `${npm}:/usr/local/bin:/usr/bin:/bin`,
      HOME: at('home'),
      TMPDIR: at('tmp'),
      RUNNER_ENVIRONMENT: 'self-hosted',
      RUNNER_TEMP: at('temp'),
      RUNNER_TOOL_CACHE: at('cache'),
      ...settings,
    };
    const child = spawn(program, args, { cwd: '/', env, detached: true });
    onTestFinished(() => void child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    const ended = once(child, 'close').then(([code, signal]) => ({ ending: code ?? signal, output }));
    return { child, ended, output: () => output };
  }

  const files = () => FOLDERS.flatMap((name) => readdirSync(at(name)).map((entry) => `${name}/${entry}`));
  return { at, start, files };
}
