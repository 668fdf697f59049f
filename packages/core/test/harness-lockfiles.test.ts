import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { harnessChanges } from '../src/gates/harness/index.ts';

const baseTexts = new Map([['lib/package.json', '{ "name": "lib" }']]);

function why(path: string, before: string, after: string | null) {
  const files = [
    { path, status: after === null ? ('deleted' as const) : ('changed' as const), link: false, before, after },
  ];
  return harnessChanges({ files, baseFiles: [path], baseTexts, commands: ['vitest'] })[0]?.why ?? null;
}

/** Each package manager wrote its pair, before and after one bump and some additions. */
const written = (name: string) => readFileSync(new URL(`harness-lockfiles/${name}`, import.meta.url), 'utf8');
const PATHS = {
  npm: 'package-lock.json',
  pnpm: 'pnpm-lock.yaml',
  yarn: 'yarn.lock',
  berry: 'yarn.lock',
  uv: 'uv.lock',
  poetry: 'poetry.lock',
  cargo: 'Cargo.lock',
};
type Tool = keyof typeof PATHS;

test.each(Object.entries(PATHS))('%s: adding, bumping and removing are free; another checksum is not', (tool, path) => {
  const [before, after] = [written(`${tool}.before`), written(`${tool}.after`)];
  expect([why(path, before, after), why(path, after, before.replaceAll('\n', '\r\n'))]).toEqual([null, null]);
  expect(why(path, after, after.replace(/sha512-|sha256:|checksum = "|10c0\//, '$&0'))).toContain('another checksum');
  expect(why(path, before, `${after}\n{ [`)).toBe('it cannot be parsed');
  expect(why(path, before, null)).toContain('no longer pinned');
});

const MS = '"version": "2.1.3",';
test.each<[Tool, string, string, boolean]>([
  ['npm', MS, `${MS} "resolved": "https://registry.npmjs.org/ms/-/ms-2.1.3.tgz",`, false],
  ['npm', MS, `${MS} "resolved": "https://other.test/ms/-/ms-2.1.3.tgz",`, true],
  ['npm', MS, `${MS} "resolved": "https://registry.npmjs.org/x/-/x-2.1.3.tgz",`, true],
  ['npm', MS, `${MS} "resolved": "git+ssh://other.test/ms.git",`, true],
  ['npm', MS, `${MS} "resolved": "lib", "link": true,`, true],
  ['npm', MS, `${MS} "name": "other",`, true],
  ['npm', MS, `${MS} "bin": { "vitest": "a.js" },`, true],
  ['npm', '"node_modules/ms": {', '"node_modules/ms-cjs": { "name": "ms",', false],
  ['npm', '"node_modules/ms": {', '"node_modules/lib": { "resolved": "lib", "link": true,', false],
  ['npm', '"node_modules/ms": {', '"node_modules/@jest/ms-2": { "name": "ms",', false],
  ['npm', 'node_modules/ms', 'node_modules/node', true],
  ['pnpm', 'resolution: {', 'resolution: {tarball: "https://other.test/a.tgz", ', true],
  ['pnpm', 'resolution: {', 'resolution: {type: git, ', true],
  ['pnpm', 'version: 2.1.3', 'version: link:lib', true],
  ['pnpm', 'is-number: 6.0.0', 'lib: link:lib', false],
  ['pnpm', 'is-number: 6.0.0', 'is-number: ms@2.1.3', true],
  ['pnpm', 'importers:', 'overrides: { a: b }\nimporters:', true],
  ['yarn', 'registry.npmjs.org', 'other.test', true],
  ['yarn', '/ms/-/ms-', '/x/-/x-', true],
  ['berry', 'resolution: "ms@npm:', 'resolution: "x@npm:', true],
  ['berry', 'resolution: "ms@npm:2.1.3', 'resolution: "ms@portal:./x', true],
  ['uv', 'url = "https://index.test', 'url = "https://files.pythonhosted.org', false],
  ['uv', 'url = "https://index.test', 'url = "https://other.test', true],
  ['uv', '/six-1', '/other-1', true],
  ['uv', '{ registry', '{ git', true],
  ['poetry', 'index.test', 'other.test', true],
  ['poetry', '"legacy"', '"git"', true],
  ['cargo', 'registry+', 'git+', true],
])('%s: %s to %s is held: %s', (tool, from, to, held) => {
  const after = written(`${tool}.after`);
  expect(after).toContain(from);
  expect(why(PATHS[tool], written(`${tool}.before`), after.replace(from, to))).toEqual(
    held ? expect.stringContaining('new place') : null,
  );
});

const sum = 'x.test/a v1.0.0 h1:a=\n';
const gems = (remote: string, version: string) =>
  `GEM\n  remote: https://${remote}/\n  specs:\n    rack (${version})\n`;
const pins = (location: string, version: string) =>
  JSON.stringify({ pins: [{ identity: 'log', location, state: { version, revision: version } }] });
const bun = (id: string) => `{ "packages": { "ms": ["${id}", "", {}, "sha512-${id}"], }, }`;

test.each([
  ['go.sum', sum, `${sum}x.test/a v1.1.0 h1:b=`, false],
  ['go.sum', sum, `${sum}x.test/a v1.0.0 h1:b=`, true],
  ['go.sum', sum, `${sum}x.test/b v1.0.0 h1:a=`, true],
  ['Gemfile.lock', gems('rubygems.org', '1'), gems('rubygems.org', '2'), false],
  ['Gemfile.lock', gems('rubygems.org', '1'), gems('other.test', '1'), true],
  ['Package.resolved', pins('a', '1'), pins('a', '2'), false],
  ['Package.resolved', pins('a', '1'), pins('b', '2'), true],
  ['bun.lock', bun('ms@1.0.0'), bun('ms@2.0.0'), false],
  ['bun.lock', bun('ms@1.0.0'), bun('x@1.0.0'), true],
])('%s from %j to %j is held: %s', (path, before, after, held) => expect(why(path, before, after) !== null).toBe(held));
