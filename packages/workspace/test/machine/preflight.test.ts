import { readdirSync, readlinkSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { enginesOf, parseConfig, type Tools } from '@slipway/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { keepFromAgents, openMachine, type Preparation, prepareJob } from '../../src/machine/prepare.ts';
import { folderWith, sandboxWith } from '../sandbox/fixtures.ts';
import { pathWith } from './runner.ts';

const { statfsSync } = vi.hoisted(() => ({ statfsSync: vi.fn() }));
vi.mock('node:fs', async (real) => ({ ...(await real<object>()), statfsSync }));

const ARCH = process.arch;
const prepare = (kind: Preparation['kind'], toolCache: string, yaml = '', tools: Tools = {}) => {
  const config = { ...parseConfig(`tests: { run: x }\n${yaml}`), tools };
  return prepareJob({
    kind,
    config,
    engines: enginesOf(config),
    unwalled: Object.values(config.areas),
    scratch: folderWith(),
    toolCache,
  });
};
const faultsOf = (work: Promise<unknown>) =>
  work.then(
    () => [],
    (error: Error) => error.message.split('\n- ').slice(1),
  );
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

beforeEach(() => {
  statfsSync.mockReturnValue({ bavail: 1e7, bsize: 4096 });
  // Stubbed with what they are, so that they are put back.
  for (const name of ['PATH', 'HOME', 'TMPDIR', 'JAVA_HOME', 'GOROOT', 'RUSTUP_HOME', 'npm_config_cache'])
    vi.stubEnv(name, process.env[name]);
  vi.stubEnv('RUNNER_ENVIRONMENT', 'self-hosted');
});
afterEach(() => vi.unstubAllEnvs());

describe('pitfall 46', () => {
  test('all that is missing is named at once, each with its remedy', async () => {
    const toolCache = join(folderWith({ file: '' }), 'file/cache');
    vi.stubEnv('PATH', pathWith(['rg'], { bwrap: 'echo "bwrap: No permissions" >&2; exit 1' }));
    statfsSync.mockReturnValue({ bavail: 1000, bsize: 4096 });
    expect(await faultsOf(prepare('agent', toolCache, '', { python: '3.12' }))).toEqual(
      matching(
        /asks for python 3\.12 .* PATH has no python3 .* Install that version/,
        /RUNNER_TOOL_CACHE\) cannot be written: .* Give that folder/,
        /^npm is not on PATH.* Install Node/,
        /^tar is not on PATH/,
        /Run: sudo apt-get install socat$/,
        /bwrap: No permissions\. It needs user namespaces.*security_opt/,
        /has 4 MB free, and this job needs 1000 MB\. Make room/,
      ),
    );
  });

  test('without a git that can read the config, the rest is named too', async () => {
    const folders = { temp: folderWith(), toolCache: folderWith() };
    const [old, none] = [pathWith([], { git: 'echo git version 2.34.1' }), pathWith(['tar'])];
    vi.stubEnv('PATH', old);
    expect(await faultsOf(openMachine('control', folders))).toEqual(matching(/^git is 2\.34\.1\. Install git 2\.39/));
    vi.stubEnv('PATH', none);
    expect(await faultsOf(openMachine('proof', folders))).toEqual(
      matching(/^git does not run: it is not on PATH/, /^npm/, /install bubblewrap socat ripgrep/),
    );
  });

  test('a hosted runner is asked nothing, and gets no mark', async () => {
    const [temp, toolCache] = [folderWith(), folderWith()];
    vi.stubEnv('RUNNER_ENVIRONMENT', 'github-hosted');
    vi.stubEnv('PATH', pathWith([]));
    await openMachine('control', { temp, toolCache });
    await keepFromAgents(toolCache, async () => false);
    await prepare('agent', toolCache);
    expect(readdirSync(toolCache)).toEqual([]);
  });

  describe('on a Mac, with stand-ins for its tools', () => {
    const IOS = 'areas: { app: { paths: ios, sandbox: none, proof: { ios: { project: A.xcodeproj, scheme: A } } } }';
    const FIT = {
      npm: '',
      tar: '',
      'sandbox-exec': '',
      xcodebuild: 'echo Xcode 26.0',
      xcrun: "echo '== Runtimes =='; echo 'iOS 26.0 (26.0 - 23A343) - com.apple.CoreSimulator.SimRuntime.iOS-26-0'",
      security: 'test "$*" = show-keychain-info',
    };
    const LOCKED = { security: 'echo "security: User interaction is not allowed." >&2; exit 36' };
    const KEYCHAIN = /^The keychain is locked.*interaction is not allowed\. Log the runner's user in/;

    beforeEach(() => {
      const { platform } = process;
      Object.defineProperty(process, 'platform', { value: 'darwin' });
      return () => Object.defineProperty(process, 'platform', { value: platform });
    });

    test.each([
      ['proof', IOS, {}, []],
      ['proof', IOS, { xcodebuild: 'echo requires Xcode >&2; exit 1', ...LOCKED }, [/requires Xcode/, KEYCHAIN]],
      ['proof', IOS, { xcrun: "echo '== Runtimes =='" }, [/-downloadPlatform iOS/]],
      ['agent', 'agents: { builder: { engine: opencode } }', {}, [/brew install ripgrep/]],
      ['deploy', '', LOCKED, [KEYCHAIN]],
      ['agent', '', { xcodebuild: 'exit 1', ...LOCKED }, []],
    ] as const)('%s job %#', async (kind, yaml, broken, faults) => {
      vi.stubEnv('PATH', pathWith([], { ...FIT, ...broken }));
      expect(await faultsOf(prepare(kind, folderWith(), yaml))).toEqual(matching(...faults));
    });

    test("a deploy's fresh HOME still leads to the keychain", async () => {
      vi.stubEnv('PATH', pathWith([], FIT));
      vi.stubEnv('HOME', '/Users/ci');
      await prepare('deploy', folderWith());
      expect(readlinkSync(`${process.env.HOME}/Library`)).toBe('/Users/ci/Library');
    });
  });
});

test("pitfall 44: a deploy's HOME holds nothing of the machine's", async () => {
  vi.stubEnv('HOME', folderWith({ '.aws/credentials': 'production' }));
  await prepare('deploy', folderWith());
  expect(readdirSync(process.env.HOME as string)).toEqual(['.gitconfig']);
});

describe('marks', () => {
  const control = (toolCache: string, shared = false) => keepFromAgents(toolCache, async () => shared);

  test('an agent job shuts control jobs out, until the mark is deleted', async () => {
    const toolCache = folderWith();
    await prepare('proof', toolCache);
    const [fault] = await faultsOf(control(toolCache));
    expect(fault).toMatch(/has run agent or proof jobs.*`runners.shared: true`/);
    await prepare('agent', toolCache);
    rmSync(/delete (.*)\.$/.exec(`${fault}`)?.[1] as string);
    await control(toolCache);
  });

  test('a control job shuts agents out, and reads no config where there were none', async () => {
    const toolCache = folderWith();
    const isShared = vi.fn();
    await keepFromAgents(toolCache, isShared);
    expect(await faultsOf(prepare('agent', toolCache))).toEqual(matching(/has run control or deploy jobs/));
    await keepFromAgents(toolCache, isShared);
    expect(isShared).not.toHaveBeenCalled();
  });

  test('a job that the preflight stops has run no agent, and shuts nobody out', async () => {
    const toolCache = folderWith();
    expect(await faultsOf(prepare('agent', toolCache, '', { go: '0.1' }))).toEqual(matching(/asks for go/));
    await control(toolCache);
    expect(await faultsOf(prepare('agent', toolCache, '', { go: '0.1' }))).toEqual(matching(/go/, /has run control/));
  });

  test('a machine may be shared, and then bears both marks', async () => {
    const toolCache = folderWith();
    await control(toolCache);
    await prepare('agent', toolCache, 'runners: { shared: true }');
    await control(toolCache, true);
    expect(await faultsOf(control(toolCache))).toHaveLength(1);
    expect(await faultsOf(prepare('agent', toolCache))).toHaveLength(1);
  });

  test('two runners on one machine can name one folder', async () => {
    vi.stubEnv('SLIPWAY_MARKS', folderWith());
    await control(folderWith());
    expect(await faultsOf(prepare('agent', folderWith()))).toEqual(matching(/has run control/));
  });
});

describe('tools', () => {
  const install = (folder: string, program: string, says: string, isWhole = true) => ({
    [`${folder}/${ARCH}/bin/${program}`]: `#!/bin/sh\necho '${says}' >&2`,
    ...(isWhole && { [`${folder}/${ARCH}.complete`]: '' }),
  });

  test('the newest whole install that fits comes from the tool cache, and reaches the sandbox', async () => {
    const toolCache = folderWith({
      ...install('Python/2.6.9', 'python3', 'Python 2.6.9'),
      ...install('Python/2.6.10', 'python3', 'Python 2.6.10'),
      ...install('Python/2.6.11', 'python3', 'Python 2.6.11', false),
      ...install('Python/2.7.0', 'python3', 'Python 2.7.0'),
      ...install('go/1.2.3', 'go', 'go version go1.2.3 linux/amd64'),
      ...install('Java_Zulu_jdk/7.0.1-8', 'java', 'openjdk version "1.7.0_1"'),
    });
    await prepare('agent', toolCache, '', { python: '2.6', go: '1.2', java: '7' });
    const { run } = await sandboxWith();
    const { tail } = await run('python3; go; "$JAVA_HOME/bin/java"');
    expect(tail).toBe('Python 2.6.10\ngo version go1.2.3 linux/amd64\nopenjdk version "1.7.0_1"\n');
  });

  test('one on PATH that fits is left as it is, and sees no secret', async () => {
    const bin = pathWith([], { ruby: 'test -z "$INPUT_KEY" && echo ruby 3.4.1p0' });
    vi.stubEnv('PATH', bin);
    vi.stubEnv('INPUT_KEY', 'secret');
    await prepare('deploy', folderWith(install('Ruby/3.4.9', 'ruby', 'ruby 3.4.9')), '', { ruby: '>=3.3' });
    expect(process.env.PATH).toBe(bin);
  });

  test("Node falls back to the action's own, if that fits", async () => {
    vi.stubEnv('PATH', pathWith([], { node: 'echo v20.20.2', npm: '' }));
    expect(await faultsOf(prepare('deploy', folderWith(), '', { node: '18' }))).toEqual(
      matching(/asks for node 18 .* PATH has 20\.20\.2/),
    );
    await prepare('deploy', folderWith(), '', { node: '>=22.13' });
    expect(process.env.PATH?.split(':')[0]).toBe(dirname(process.execPath));
  });

  test('but not without an npm to go with it', async () => {
    vi.stubEnv('PATH', pathWith([], { node: 'echo v20.20.2' }));
    vi.spyOn(process, 'execPath', 'get').mockReturnValueOnce(join(pathWith([], { node: 'echo v24.1.0' }), 'node'));
    expect(await faultsOf(prepare('deploy', folderWith(), '', { node: '24' }))).toHaveLength(1);
  });
});
