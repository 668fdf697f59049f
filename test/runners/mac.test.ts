/** The Mac's set-up script, with stand-ins for launchd, the account, the download and the runner's own config.sh. */
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/scratch.ts';

const PLIST_AS_JSON = 'import json, plistlib, sys; print(json.dumps(plistlib.load(open(sys.argv[1], "rb"))))';

const PROGRAMS = {
  uname: 'case $1 in -s) echo Darwin ;; -m) echo arm64 ;; -n) echo mini.local ;; esac',
  id: 'case $1 in -u) echo 502 ;; -Gn) echo staff everyone $MORE_GROUPS ;; esac',
  npm: 'test -z "$NO_NPM"',
  sudo: 'echo sudo >>"$MAC/calls"; exit 1',
  curl: `while test $# -gt 1; do test "$1" = --output && cp "$MAC/runner.tgz" "$2"; shift; done
    echo "curl \${1##*/}" >>"$MAC/calls"`,
  launchctl: `case "$1 $2" in
    'print gui/502') test -z "$LOGGED_OUT"; exit ;;
    'print gui/502/slipway.runner') test -e "$MAC/loaded"; exit ;;
    'bootstrap gui/502') test ! -e "$MAC/loaded" && cp "$3" "$MAC/loaded" || exit 5 ;;
    'bootout gui/502/slipway.runner') rm "$MAC/loaded" || exit 3 ;;
    *) exit 64 ;;
    esac; echo "launchctl $1" >>"$MAC/calls"`,
};
const CONFIG = `#!/bin/sh
test "$ACTIONS_RUNNER_INPUT_TOKEN" = GOOD || exit 1
echo "config.sh $*" >>"$MAC/calls"
if test "$1" = remove; then rm .runner; else touch .runner; fi`;

function mac({ isGenuine = true } = {}) {
  const folder = scratch();
  onTestFinished(() => folder[Symbol.dispose]());
  const at = (path: string) => join(folder.dir, path);
  const home = at("R&D's <home> | \\1");
  for (const path of [home, at('bin'), at('release')]) mkdirSync(path);
  for (const [name, script] of Object.entries(PROGRAMS))
    writeFileSync(at(`bin/${name}`), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  writeFileSync(at('release/config.sh'), CONFIG, { mode: 0o755 });
  execFileSync('tar', ['-czf', at('runner.tgz'), '-C', at('release'), 'config.sh']);

  // A copy of the script, whose pin is the stand-in's.
  cpSync(join(import.meta.dirname, '../../runners/mac'), at('scripts'), { recursive: true });
  const hash = createHash('sha256').update(readFileSync(at('runner.tgz')));
  const source = readFileSync(at('scripts/setup.sh'), 'utf8');
  if (isGenuine) writeFileSync(at('scripts/setup.sh'), source.replace(/(?<=SHA256_ARM64=)\w+/, hash.digest('hex')));

  function run(args: string[], input = ' GOOD\r\n', settings: Record<string, string> = {}) {
    writeFileSync(at('calls'), '');
    const env = { HOME: home, MAC: folder.dir, PATH: `${at('bin')}:/usr/bin:/bin`, ...settings };
    const { status, stderr } = spawnSync(at('scripts/setup.sh'), args, { env, input, encoding: 'utf8' });
    return { status, stderr, calls: readFileSync(at('calls'), 'utf8').split('\n').slice(0, -1) };
  }
  const service = () =>
    existsSync(at('loaded')) && JSON.parse(`${execFileSync('python3', ['-c', PLIST_AS_JSON, at('loaded')])}`);
  return { at, home, run, service, files: () => readdirSync(home, { recursive: true }).sort() };
}

const INSTALL = ['install', 'acme/shop'];
const refusal = (message: RegExp) => ({ status: 1, stderr: expect.stringMatching(message) });

test('installs a service in the desktop session, changes nothing the second time, and removes it all', () => {
  const { at, home, run, service, files } = mac();
  expect(run(['install', 'https://github.com/acme/shop/'])).toEqual({
    status: 0,
    stderr: '',
    calls: [
      expect.stringMatching(/^curl actions-runner-osx-arm64-[\d.]+\.tar\.gz$/),
      'config.sh --unattended --replace --url https://github.com/acme/shop --name mini.local-502 --labels slipway-mac',
      'launchctl bootstrap',
    ],
  });
  const installed = service();
  expect(installed).toMatchObject({
    Label: 'slipway.runner',
    ProgramArguments: [`${home}/slipway-runner/run.sh`],
    LimitLoadToSessionType: 'Aqua',
    KeepAlive: true,
  });
  expect(installed).not.toHaveProperty('SessionCreate');

  expect(run(['install', 'Acme/Shop'], '')).toMatchObject({ status: 0, calls: [] });
  const PATH = `${at('bin')}:/opt/homebrew/bin:/usr/bin:/bin`;
  expect(run(INSTALL, '', { PATH }).calls).toEqual(['launchctl bootout', 'launchctl bootstrap']);
  expect(service().EnvironmentVariables.PATH).toBe(PATH);
  expect(run(['install', 'acme/other'])).toMatchObject(refusal(/set up for acme\/shop slipway-mac.*uninstall/));

  expect(run(['uninstall'])).toMatchObject({ status: 0, calls: ['launchctl bootout', 'config.sh remove'] });
  expect(files()).toEqual(['Library', 'Library/LaunchAgents']);
  expect(run(['uninstall'], '')).toMatchObject({ status: 0, calls: [] });
});

test('names all that the Mac lacks at once, and changes nothing', () => {
  const { run, files } = mac();
  const result = run(INSTALL, 'GOOD', { MORE_GROUPS: 'admin', LOGGED_OUT: '1', NO_NPM: '1' });
  expect(result).toMatchObject(refusal(/\n- .*Add a standard user.*\n- .*Log in there.*\n- npm is not on PATH/));
  expect(files()).toEqual([]);
});

test('a download that is not the pinned one is not installed', () => {
  const { run, files } = mac({ isGenuine: false });
  expect(run(INSTALL)).toMatchObject(refusal(/is not GitHub's runner/));
  expect(files()).toEqual([]);
});

test('a missing or stale token starts no service, and the next try goes on from there', () => {
  const { run, service } = mac();
  expect(run(INSTALL, '')).toMatchObject(refusal(/No token was given/));
  expect(run(INSTALL, 'STALE')).toMatchObject(refusal(/get a new one/));
  expect(service()).toBe(false);
  expect(run(INSTALL).calls).toEqual([expect.stringMatching(/^config.sh/), 'launchctl bootstrap']);
});

test.each([[[]], [['install']], [['install', 'shop']], [[...INSTALL, 'a,b']]])('%j is refused', (args) => {
  expect(mac().run(args)).toMatchObject({ ...refusal(/Usage|one label/), calls: [] });
});
