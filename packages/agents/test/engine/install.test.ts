import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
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

  const [first, second] = await Promise.all([installPin(pin, cache), installPin(pin, cache)]);

  expect(second).toBe(first);
  expect(await readFile(first, 'utf8')).toContain('echo 1.2.3');
  expect(await readdir(dirname(dirname(first)))).toEqual(['1.2.3']);
  requests.length = 0;
  expect(await installPin(pin, cache)).toBe(first);
  expect(requests).toEqual([]);
});

test.each([
  ['another file than the pinned one', { integrity: 'sha512-other' }, 'is not the file'],
  ['a version that the registry lacks', { version: '9.9.9' }, 'npm can reach its registry'],
])('installs nothing from %s', async (_, change, message) => {
  const { pin, cache } = await publish('echo 1.2.3');

  await expect(installPin({ ...pin, ...change }, cache)).rejects.toMatchObject({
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

  await expect(installPin(pin, cache)).rejects.toThrow(message);
});
