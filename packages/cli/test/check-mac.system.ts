import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installMac, type MacOptions, simulatorsOf, writeIosProject } from '../../proof/test/live/ios/mac.ts';
import { inspectIosRepository } from '../src/check-mac/repository.ts';
import { parseCommand } from '../src/command.ts';
import { CONFIG, commit, git, slipway, write } from './fixtures.ts';
import { scratch } from './scratch.ts';

const CONFIG_PATH = '.github/slipway.yml';
const IOS = `${CONFIG}setup: echo Notes > App/screens/first.txt
areas:
  phone:
    paths: App/**
    sandbox: none
    setup: test -f App/bundle-id
    proof:
      ios: { project: Notes.xcodeproj, scheme: Notes }
`;

function repository(files: Record<string, string | null> = {}) {
  const dir = scratch();
  writeIosProject(dir, { 'App/screens/first.txt': 'Setup writes this', ...files });
  commit(dir, { [CONFIG_PATH]: IOS });
  return dir;
}

/** A PATH without the sandbox's programs, on which the slow trial of the walls fails at once. */
function withoutSandbox() {
  const dir = scratch();
  const programs = 'git cat cksum cp grep mkdir mv rm sed sleep sort tee tr';
  execFileSync('bash', ['-c', `ln -s $(type -P ${programs}) .`], { cwd: dir });
  return dir;
}

function checkMac(args: string[], mac: MacOptions = {}, path = withoutSandbox()) {
  const bin = installMac(scratch(), mac);
  // Short, since the sandbox keeps its sockets there.
  const TMPDIR = mkdtempSync(join(tmpdir(), 'mac-'));
  onTestFinished(() => rmSync(TMPDIR, { recursive: true, force: true }));
  const copies = () => readdirSync(TMPDIR, { recursive: true }).filter((path) => /copy-|derived/.test(String(path)));
  return { bin, copies, ...slipway('/', ['check-mac', ...args], { PATH: `${bin}:${path}`, TMPDIR }) };
}

test("passes a good Mac and a repository's last commit, and leaves the repository as it was", async () => {
  const dir = repository();
  write(dir, { 'App/Draft.swift': '#error not committed' });
  const { bin, copies, ended } = checkMac(['--repo', dir], {}, process.env.PATH);
  const { status, stdout } = await ended;

  expect(stdout).toMatch(/^The sandbox\n✓ /);
  expect(stdout).toContain('✓ Xcode 26.1 is installed.\n✓ iOS 26.10 is installed');
  expect(stdout).toContain('✓ The simulator was shut down and deleted.');
  expect(stdout).toContain('✓ 2 of 2 tests passed.');
  expect(stdout).toMatch(/This Mac is ready for Slipway\.\n$/);
  expect(status).toBe(0);
  const pictures = stdout.match(/\/[^\s`]+\.png/g) ?? [];
  expect(pictures.map((path) => readFileSync(path, 'latin1').slice(1, 4))).toEqual(['PNG', 'PNG']);
  expect([simulatorsOf(bin), copies()]).toEqual([[], []]);
  expect(git(dir, 'status', '--porcelain')).toBe('?? App/Draft.swift');
});

test('without a sandbox and Xcode it gives the remedies, and does not go on to the repository', async () => {
  const { status, stdout } = await checkMac(['--repo', repository()], { xcode: null }).ended;
  expect(stdout).toMatch(/✗ The walls.*Install any.*✗ Xcode was not found.*xcode-select.*not tried.*2 steps failed/s);
  expect(status).toBe(1);
});

test('a simulator that cannot be deleted fails, as does a failed setup', async () => {
  const [undeleted, unset] = await Promise.all([
    checkMac([], { broken: ['delete'] }).ended,
    checkMac(['--repo', repository({ 'App/bundle-id': null })]).ended,
  ]);
  expect(undeleted).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('✗ The simulator could not be deleted'),
  });
  expect(unset).toMatchObject({ status: 1, stdout: expect.stringContaining('✗ `test -f App/bundle-id` failed') });
});

test('Ctrl-C leaves no simulator and no copy', async () => {
  const { bin, copies, child, ended } = checkMac(['--repo', repository({ 'Tests/testForever': 'hang' })]);
  await vi.waitUntil(() => existsSync(join(bin, '../state/hanging')), { timeout: 120_000, interval: 200 });
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  expect([simulatorsOf(bin), copies()]).toEqual([[], []]);
});

test("a repository with no iOS area is refused, as are try's options", () => {
  const dir = scratch();
  commit(dir, { [CONFIG_PATH]: CONFIG });
  expect(() => inspectIosRepository(dir)).toThrow('has `proof.ios`. Add it');
  expect(() => parseCommand(['check-mac', '--json'])).toThrow('--json is an option of try');
  expect(() => parseCommand(['check-mac', '--repo', ' '])).toThrow('--repo is empty');
});
