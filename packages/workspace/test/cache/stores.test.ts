import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig } from '@slipway/core';
import { expect, test } from 'vitest';
import { diskStore, STORE_FOLDER } from '../../src/cache/disk-store.ts';
import { keyOf } from '../../src/cache/key.ts';
import { actionsStore } from '../../src/cache/store.ts';
import { installPinned } from '../../src/index.ts';
import { catchLog } from '../printed.ts';
import { folderWith, sandboxWith } from '../sandbox/fixtures.ts';
import { hostedRunner, stubEnv, tinyRegistry } from './fixtures.ts';

const DAY_S = 24 * 3600;

test('a full store evicts what was used longest ago, and what is two weeks unused', async () => {
  const toolCache = folderWith({ small: 'new' });
  const folder = join(toolCache, STORE_FOLDER);
  mkdirSync(folder);
  const stored = (key: string, gigabytes: number, days: number) => {
    writeFileSync(join(folder, key), '');
    truncateSync(join(folder, key), gigabytes * 1e9);
    utimesSync(join(folder, key), 0, Date.now() / 1000 - days * DAY_S);
  };
  const store = diskStore(toolCache);
  stored('forgotten', 0, 15);
  stored('old-but-used', 3, 9);
  stored('old', 3, 8);
  await store.put('a', join(toolCache, 'small'));
  expect(readdirSync(folder).sort()).toEqual(['a', 'old', 'old-but-used']);

  stored('recent', 3, 2);
  stored('newest', 3, 1);
  await store.get('old-but-used', '');
  await store.put('b', join(toolCache, 'small'));
  expect(readdirSync(folder).sort()).toEqual(['a', 'b', 'newest', 'old-but-used', 'recent']);
});

test("the sandbox sees the tool cache's tools, and not the store", async () => {
  const toolCache = folderWith({ 'node/24/tool': 'a tool', [`${STORE_FOLDER}/entry`]: "another's packages" });
  stubEnv({ RUNNER_TOOL_CACHE: toolCache });
  const { run } = await sandboxWith();
  expect((await run('grep -rh . "$RUNNER_TOOL_CACHE"')).tail).toBe('a tool\n');
});

test('the key follows the repository, the lockfile, the settings and the commands, and no other file', () => {
  const usual = { 'web/package-lock.json': '1', 'package.json': '1', '.github/slipway.yml': '1', 'a.js': '1' };
  const key = (files: object = {}, repository = 'one', commands = ['npm ci']) => {
    const entries = Object.entries({ ...usual, ...files }).map(([path, id]) => ({ path, raw: path, mode: '', id }));
    return keyOf(repository, parseConfig('tests: { run: x }'), entries, commands);
  };
  expect(key({ 'a.js': '2', 'package.json': '2' })).toBe(key());

  const others = ['web/package-lock.json', '.github/slipway.yml', '.nvmrc', '.npmrc', 'api/pom.xml', 'Cargo.toml'];
  const keys = [key(), key({}, 'two'), key({}, 'one', ['yarn']), ...others.map((path) => key({ [path]: '2' }))];
  stubEnv({ npm_config_registry: 'https://mirror.example.test' });
  expect(new Set([...keys, key()]).size).toBe(keys.length + 1);
});

/** Each call of `install` is a job on a new machine. */
async function hostedInstalls() {
  const log = catchLog();
  const [runner, registry] = await Promise.all([hostedRunner(), tinyRegistry()]);
  const url = `http://${registry.host}`;
  const install = async () => {
    const cache = folderWith();
    stubEnv({
      npm_config_registry: url,
      NPM_CONFIG_REGISTRY: url,
      npm_config_cache: cache,
      npm_config_noproxy: '127.0.0.2',
    });
    await installPinned(registry.pin, join(cache, 'tiny'));
    expect(readFileSync(join(cache, 'tiny/index.js'), 'utf8')).toContain('honest');
    return registry.downloads();
  };
  return { ...runner, ...registry, install, log: () => log().join('\n') };
}

test('on hosted runners a pinned package is downloaded until a run may save it, and never after', async () => {
  const { install, startedBy, log } = await hostedInstalls();
  await startedBy('issues');
  expect(await install()).toBe(1);
  expect(log()).toContain('cache write denied');
  await startedBy('workflow_dispatch');
  expect(await install()).toBe(2);
  await startedBy('issues');
  expect(await install()).toBe(2);
});

test('another package under the key of a pinned one is never unpacked', async () => {
  const { install, pin, log } = await hostedInstalls();
  const forged = folderWith({ 'package/index.js': 'forged' });
  await (await import('tar')).create({ cwd: forged, file: join(forged, 'a.tgz'), gzip: true }, ['package']);
  const key = `slipway-pinned-${createHash('sha256').update(pin.integrity).digest('hex')}`;
  await (await actionsStore()).put(key, join(forged, 'a.tgz'));

  expect(await install()).toBe(1);
  expect(log()).toContain(`${key} is not the pinned file`);
});

test('a pinned package is installed while the cache service is down', async () => {
  const { install, github, log } = await hostedInstalls();
  await github.close();
  expect(await install()).toBe(1);
  expect(log()).toContain('the job goes on');
});

test('the Actions cache gives no entry whose key only begins alike', async () => {
  catchLog();
  await hostedRunner();
  const folder = folderWith({ file: 'text' });
  const store = await actionsStore();
  await store.put('key-longer', join(folder, 'file'));
  expect(await store.get('key', folder)).toBeNull();
  expect(existsSync((await store.get('key-longer', folder)) ?? '')).toBe(true);
});
