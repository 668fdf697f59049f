import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { setUp, startJob } from '../../../rehearsal/test/github/harness.ts';
import { SERVICE_ADDRESS } from '../../src/index.ts';
import { folderWith } from '../sandbox/fixtures.ts';

export function stubEnv(variables: Record<string, string>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** An npm registry with one package, `tiny`, which counts its downloads. The sandbox can reach it as `host`. */
export async function tinyRegistry() {
  const manifest = { name: 'tiny', version: '1.2.3' };
  const source = folderWith({
    'package/package.json': JSON.stringify(manifest),
    'package/index.js': "module.exports = 'honest';",
  });
  const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: source });
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
  let downloads = 0;
  const server = createServer(({ url }, response) => {
    if (url?.endsWith('.tgz')) downloads += 1;
    const versions = { [manifest.version]: { ...manifest, dist: { tarball: resolved } } };
    response.end(url?.endsWith('.tgz') ? tarball : JSON.stringify({ name: manifest.name, versions }));
  }).listen(0, SERVICE_ADDRESS);
  onTestFinished(() => void server.close());
  await once(server, 'listening');

  const host = `${SERVICE_ADDRESS}:${(server.address() as AddressInfo).port}`;
  const resolved = `http://${host}/tiny/-/tiny-1.2.3.tgz`;
  const project = { name: 'app', dependencies: { tiny: manifest.version } };
  const packages = { '': project, 'node_modules/tiny': { version: manifest.version, resolved, integrity } };
  return {
    host,
    pin: { ...manifest, integrity },
    downloads: () => downloads,
    /** Those of a project that depends on it. */
    files: {
      '.npmrc': 'audit=false\nupdate-notifier=false\n',
      'package.json': JSON.stringify(project),
      'package-lock.json': JSON.stringify({ name: 'app', lockfileVersion: 3, packages }),
    },
  };
}

/** Makes this process a job on a hosted runner, whose cache service is the stand-in's and whose `sudo` does nothing. */
export async function hostedRunner() {
  const { github } = await setUp();
  stubEnv({
    RUNNER_ENVIRONMENT: 'github-hosted',
    PATH: [folderWith({ sudo: '#!/bin/sh\n' }), process.env.PATH].join(delimiter),
    GITHUB_SERVER_URL: github.urls.server,
    ACTIONS_RESULTS_URL: github.urls.results,
    ACTIONS_CACHE_SERVICE_V2: 'true',
  });
  const startedBy = async (name: string) =>
    stubEnv({ ACTIONS_RUNTIME_TOKEN: (await startJob(github, { contents: 'read' }, { name })).runtimeToken });
  await startedBy('workflow_dispatch');
  return { github, startedBy };
}
