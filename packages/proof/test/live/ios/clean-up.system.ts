import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, type TestContext, test, vi } from 'vitest';
import { proveIos } from '../../../src/live/ios/index.ts';
import { bench, failures } from './bench.ts';
import { callsOf, simulatorsOf } from './mac.ts';

const HOUR = 3_600_000;
const PATIENTLY = { timeout: 120_000, interval: 200 };
const HANGS = { 'Tests/testForever': 'hang' };
const DOES_NOT_BUILD = { 'App/Note.swift': '#error oops' };

/** Starts the proof in a process of its own, and resolves when its tests hang. */
async function hangingProof(context: TestContext) {
  const { bin, proving } = bench(context, { after: HANGS });
  const program = `const { proveIos } = await import(process.argv[1]);
    await proveIos({ ...JSON.parse(process.argv[2]), print() {} });`;
  const entry = join(import.meta.dirname, '../../../src/live/ios/index.ts');
  const child = spawn(process.execPath, ['--input-type=module', '-e', program, entry, JSON.stringify(proving)]);
  const hanging = join(bin, '../state/hanging');
  await vi.waitUntil(() => existsSync(hanging) && readFileSync(hanging, 'utf8'), PATIENTLY);
  expect(simulatorsOf(bin)).toEqual([expect.stringMatching(/^slipway-task-7-.*: Booted$/)]);
  return { bin, child, xcodebuild: Number(readFileSync(hanging, 'utf8')) };
}

describe.concurrent('the simulator', () => {
  test.for(['SIGINT', 'SIGTERM'] as const)('is gone before %s ends the process', async (signal, context) => {
    const { bin, child } = await hangingProof(context);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(simulatorsOf(bin)).toEqual([]);
  });

  test('goes even when the process is killed outright', async (context) => {
    const { bin, child, xcodebuild } = await hangingProof(context);
    context.onTestFinished(() => void process.kill(xcodebuild));
    child.kill('SIGKILL');
    await vi.waitFor(() => expect(simulatorsOf(bin)).toEqual([]), PATIENTLY);
  });

  test('goes when the time runs out', async (context) => {
    const { bin, proving } = bench(context, { after: HANGS, ios: { timeout: 5000 } });
    expect(failures(await proveIos(proving))).toEqual([expect.stringContaining('raise `proof.ios.timeout`')]);
    expect(simulatorsOf(bin)).toEqual([]);
  });

  test('is named to the reader if it cannot be deleted', async (context) => {
    const { proving } = bench(context, { after: DOES_NOT_BUILD, mac: { broken: ['delete'] } });
    const { lines } = await proveIos(proving);
    expect(lines.at(-1)).toEqual({ passed: true, text: expect.stringMatching(/`xcrun simctl delete [\dA-F-]{36}`/) });
  });

  test('of a killed job goes after a day, and no other is touched', async (context) => {
    const ours = (hours: number) => `slipway-task-3-${Date.now() - hours * HOUR}-0123abcd`;
    const others = [ours(23), 'iPhone 17 Pro', 'slipway-demo', `${ours(25)} copy`, `my ${ours(25)}`];
    const { bin, proving } = bench(context, { after: DOES_NOT_BUILD, mac: { simulators: [ours(25), ...others] } });
    await proveIos(proving);
    expect(simulatorsOf(bin)).toEqual(others.map((name) => `${name}: Booted`).sort());
    expect(new Set(callsOf(bin).match(/[\dA-F]{8}-[\dA-F-]{27}/g)).size).toBe(2);
  });
});
