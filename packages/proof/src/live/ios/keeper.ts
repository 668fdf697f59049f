/** A simulator's creation and deletion, by a process that outlives this one however this one ends. */
import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { endOf, MAX_LOG } from '@slipway/core';
import type { Model } from './catalog.ts';
import { Setback, type Setting } from './tools.ts';

const PATIENCE_MS = 120_000;
const UDID = /^[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}$/m;

// `read` returns when our end of the pipe closes, as it does even at a SIGKILL. The same process creates and
// deletes, so there is no moment at which the simulator exists and nobody answers for it.
const KEEPER = `trap '' PIPE
udid=$(xcrun simctl create "$@" </dev/null) || exit 0
udid=\${udid##*$'\\n'}
echo "$udid"
read -r
xcrun simctl shutdown "$udid"
xcrun simctl delete "$udid"`;

export interface Keeper {
  /** Resolves to the new simulator's id. */
  created(): Promise<string>;
  /** Shuts it down and deletes it. Resolves to whether it is gone. */
  dismiss(): Promise<boolean>;
}

export function startKeeper(name: string, { device, runtime }: Model, { tree, signal, print }: Setting): Keeper {
  const argv = ['--norc', '-c', KEEPER, 'slipway', name, device.identifier, runtime.identifier];
  const child = spawn('/bin/bash', argv, { cwd: '/', env: tree.env, detached: true });
  const udid = Promise.withResolvers<string>();
  const exit = Promise.withResolvers<number | null>();
  let log = '';
  child.once('error', exit.reject).once('exit', exit.resolve);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    log = endOf(log + text, MAX_LOG);
  });
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    const [id] = UDID.exec(text) ?? [];
    if (id) udid.resolve(id);
  });
  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()));

  return {
    async created(): Promise<string> {
      const id = await Promise.race([udid.promise, closed, delay(PATIENCE_MS, undefined, { signal, ref: false })]);
      if (id) return id;
      throw new Setback('Xcode could not create a simulator. See that the Mac has free disk space.', log);
    },
    async dismiss(): Promise<boolean> {
      child.stdin.destroy();
      const code = await Promise.race([exit.promise, delay(PATIENCE_MS, null, { ref: false })]);
      child.stdout.destroy();
      child.stderr.destroy();
      child.unref();
      if (code !== 0) print(log);
      return code === 0;
    },
  };
}
