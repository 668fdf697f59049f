import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, realpath, symlink, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { installPin } from '../../src/engine/install.ts';
import { startProvider } from '../proxy/provider.ts';
import { temporaryFolder } from './bench.ts';

afterEach(() => vi.unstubAllEnvs());

/** A registry with one small package, whose program is `script`. */
async function publish(script: string) {
  const root = await temporaryFolder();
  const manifest = { name: 'tiny-engine', version: '1.2.3' };
  await mkdir(join(root, 'package'));
  await writeFile(join(root, 'package/package.json'), JSON.stringify(manifest));
  await writeFile(join(root, 'package/cli'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: root });

  const registry = await startProvider((response, seen) => {
    const { path, headers } = seen.at(-1) ?? {};
    if (path === '/tiny.tgz') return response.end(tarball);
    if (path !== '/tiny-engine') return response.writeHead(404).end('{}');
    const version = { ...manifest, dist: { tarball: `http://${headers?.host}/tiny.tgz` } };
    return response.end(JSON.stringify({ name: manifest.name, versions: { [manifest.version]: version } }));
  });
  for (const [name, value] of Object.entries({
    registry: registry.url,
    cache: join(root, 'npm'),
    noproxy: '127.0.0.1',
  })) {
    vi.stubEnv(`npm_config_${name}`, value);
    vi.stubEnv(`NPM_CONFIG_${name.toUpperCase()}`, value);
  }
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
  return { pin: { ...manifest, integrity, program: 'cli' }, cache: join(root, 'tools'), requests: registry.seen };
}

test('callers at the same moment get one whole copy, and later ones download nothing', async () => {
  const { pin, cache, requests } = await publish('echo 1.2.3');

  const [first, second] = await Promise.all([installPin('tiny', pin, cache), installPin('tiny', pin, cache)]);

  expect(second).toBe(first);
  expect(await readFile(first, 'utf8')).toContain('echo 1.2.3');
  expect(await readdir(dirname(dirname(first)))).toEqual(['1.2.3']);
  requests.length = 0;
  expect(await installPin('tiny', pin, cache)).toBe(first);
  expect(requests).toEqual([]);
});

test.each([
  ['another file than the pinned one', { integrity: 'sha512-other' }, 'is not the file'],
  ['a version that the registry lacks', { version: '9.9.9' }, 'npm can reach its registry'],
])('installs nothing from %s', async (_, change, message) => {
  const { pin, cache } = await publish('echo 1.2.3');

  await expect(installPin('tiny', { ...pin, ...change }, cache)).rejects.toMatchObject({
    kind: 'install',
    message: expect.stringContaining(message),
  });
  expect(await readdir(join(cache, 'slipway', pin.name))).toEqual([]);
});

test.each([
  ['dies for want of an instruction', 'ulimit -c 0; kill -ILL $$', 'AVX'],
  ['exits 0 and does nothing', 'true', 'did not report version 1.2.3'],
])('says so when the program %s', async (_, script, message) => {
  const { pin, cache } = await publish(script);

  await expect(installPin('tiny', pin, cache)).rejects.toThrow(message);
});

/** Lays the package out as `npm install --global` does, with a launcher that must never run. */
async function installGlobally(folder: string, manifest: object, script: string) {
  const prefix = await realpath(await temporaryFolder());
  const launcher = join(prefix, 'lib/node_modules/@maker/tiny');
  const program = join(launcher, 'node_modules', folder, 'cli');
  for (const path of [join(prefix, 'bin'), dirname(program)]) await mkdir(path, { recursive: true });
  await writeFile(join(launcher, 'launch'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  await symlink(join(launcher, 'launch'), join(prefix, 'bin/tiny'));
  await writeFile(join(dirname(program), 'package.json'), JSON.stringify(manifest));
  await writeFile(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', [join(prefix, 'bin'), process.env.PATH].join(delimiter));
  return program;
}

test.each([
  ['tiny-engine', '1.2.3'],
  ['tiny-engine-linux-x64', '1.2.3-linux-x64'],
])('the pinned package needs no download if it is installed as %s', async (folder, version) => {
  const { pin, cache, requests } = await publish('echo 1.2.3');
  const program = await installGlobally(folder, { name: pin.name, version }, 'echo 1.2.3');

  expect(await installPin('tiny', { ...pin, version }, cache)).toBe(program);
  expect(requests).toEqual([]);
});

test.each([
  ['is of another version', '1.2.30', 'echo 1.2.30'],
  ['does not start', '1.2.3', 'exit 1'],
])('an installed package that %s is passed over', async (_, version, script) => {
  const { pin, cache } = await publish('echo 1.2.3');
  await installGlobally(pin.name, { name: pin.name, version }, script);

  expect(await installPin('tiny', pin, cache)).toContain(cache);
});
