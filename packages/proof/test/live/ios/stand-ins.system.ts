import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bench } from './bench.ts';

test('the stand-ins refuse what the real tools refuse, and all that they do not know', (context) => {
  const { dir, env } = bench(context).proving.after;
  const run = (line: string, ...more: string[]) => {
    const [tool = '', ...args] = line.split(' ');
    return spawnSync(tool, [...args, ...more], { cwd: dir, env, encoding: 'utf8' });
  };
  const create = (type: string) =>
    run(
      `xcrun simctl create a com.apple.CoreSimulator.SimDeviceType.${type} com.apple.CoreSimulator.SimRuntime.iOS-26-2`,
    );
  expect(create('iPhone-Xs').stderr).toContain('Incompatible');
  const udid = create('iPhone-17-Pro').stdout.trim();

  for (const [line, status] of [
    [`install ${udid} Notes.app`, 149],
    [`shutdown ${udid}`, 149],
    [`boot ${udid}`, 0],
    [`boot ${udid}`, 149],
    [`install ${udid} Notes.app`, 2],
    [`launch ${udid} com.example.notes`, 4],
    [`launch ${udid} --fast com.example.notes`, 64],
    [`status_bar ${udid} override --wifiBars 4`, 64],
    [`shake ${udid}`, 64],
    ['delete all', 148],
  ] as const) {
    expect([line, run(`xcrun simctl ${line}`).status]).toEqual([line, status]);
  }

  const build = 'xcodebuild -project ./Notes.xcodeproj -scheme Notes -derivedDataPath derived';
  const xcodebuild = (rest: string) => run(`${build} ${rest} -destination`, `platform=iOS Simulator,id=${udid}`).status;
  expect(xcodebuild('-quick build')).toBe(64);
  expect(xcodebuild('-resultBundlePath a.xcresult test')).toBe(0);
  expect(xcodebuild('-resultBundlePath a.xcresult test')).toBe(64);
});
