import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as fc from 'fast-check';
import { create, WriteEntry } from 'tar';
import { expect, test } from 'vitest';
import { filesToKeep, pack, unpack } from '../../src/cache/archive.ts';
import { downloadsOf } from '../../src/cache/managers.ts';
import { folderWith } from '../sandbox/fixtures.ts';

const LISTS = ['package.json', 'api/uv.lock', 'go.mod', 'Cargo.toml', 'Gemfile', 'build.gradle.kts'];
const { folders } = downloadsOf(LISTS.map((path) => ({ path, raw: path, mode: '100644', id: '' })));
const NPM = '.npm/_cacache';

const homeWith = (paths: readonly string[], script = '') => {
  const home = folderWith(Object.fromEntries(paths.map((path) => [path, path])));
  execFileSync('sh', ['-ec', script], { cwd: home });
  return home;
};
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? [] : relative(folder, join(entry.parentPath, entry.name))))
    .sort();

function destination() {
  const root = folderWith();
  mkdirSync(join(root, 'home'));
  return { root, home: join(root, 'home'), archive: join(folderWith(), 'archive') };
}

test('downloads are kept, and no login, setting, git clone or module that was built here', () => {
  const downloads = [
    `${NPM}/content-v2/a`,
    '.pnpm-store/v10/files/a',
    'Library/Caches/pip/http-v2/a',
    '.cache/uv/archive-v0/a/credentials.py',
    'go/pkg/mod/cache/download/a/@v/v1.zip',
    '.cargo/registry/cache/a.crate',
    '.bundle/cache/gems/a.gem',
    '.m2/repository/org/a/1/a.jar',
    '.gradle/caches/modules-2/files-2.1/a.jar',
  ];
  const others = `.npmrc .netrc .git-credentials .npm/_logs/a.log .yarnrc.yml .config/pypoetry/auth.toml .bundle/config
    .cargo/credentials.toml .cargo/git/db/a/config .cargo/registry/src/a.rs .m2/settings.xml .gradle/gradle.properties
    .cache/uv/git-v0/db/config .bundle/cache/git/a/config go/pkg/mod/cache/vcs/a/config .cache/pip/wheels/a.whl
    go/pkg/mod/cache/download/a/@v/v1.ziphash .m2/repository/own/maven-metadata-local.xml .m2/repository/own/1/own.jar`;
  expect(filesToKeep(homeWith([...downloads, ...others.split(/\s+/)]), folders).sort()).toEqual(downloads.sort());
});

test('no link is kept or followed, and each name of a file comes back as a file of its own', async () => {
  const outside = homeWith(['token', 'registry/cache/token']);
  const links = `ln -s ${outside}/token ${NPM}/file; ln -s ${outside} ${NPM}/folder; ln -s ${outside} .cargo`;
  const from = homeWith([`${NPM}/a`], `${links}; mkfifo ${NPM}/pipe; chmod +x ${NPM}/a; ln ${NPM}/a ${NPM}/é`);
  const { home, archive } = destination();

  await pack(from, filesToKeep(from, folders), archive);
  await unpack(archive, home, folders);

  expect(filesIn(home)).toEqual([`${NPM}/a`, `${NPM}/é`]);
  expect(statSync(join(home, NPM, 'é'))).toMatchObject({ nlink: 1, mode: 0o100755 });
});

test('too much is neither kept nor unpacked', async () => {
  const from = homeWith([`${NPM}/a`], `truncate -s 4G ${NPM}/a`);
  expect(() => filesToKeep(from, folders)).toThrow('over 3 GB');

  const { home, archive } = destination();
  execFileSync('sh', ['-c', `tar -c ${NPM}/a | head -c 4096 > ${archive}`], { cwd: from });
  await expect(unpack(archive, home, folders)).rejects.toThrow('over 3 GB');
});

test.each([
  ['a path that climbs out', { path: `${NPM}/../../../planted` }],
  ['an absolute path', { path: `/${NPM}/planted` }],
  ['a setting', { path: '.npmrc' }],
  ['a program on PATH', { path: '.local/bin/node' }],
  ['a folder with a like name', { path: `${NPM}2/a` }],
  ['a file that is never kept', { path: 'go/pkg/mod/cache/download/a.ziphash' }],
  ['a symbolic link', { path: `${NPM}/b`, type: 'SymbolicLink', linkpath: 'a' }],
  ['a hard link', { path: `${NPM}/b`, type: 'Link', linkpath: `${NPM}/a` }],
  ['a set-user-id file', { path: `${NPM}/b`, mode: 0o4755 }],
] as const)('an archive with %s is refused whole', async (_, header) => {
  const { root, home, archive } = destination();
  await create({ file: archive, preservePaths: true }, [
    new WriteEntry({ path: `${NPM}/a` }, 'a'),
    new WriteEntry(header),
  ]);

  await expect(unpack(archive, home, folders)).rejects.toThrow('would not have saved');
  expect(readdirSync(home)).toEqual([]);
  expect(filesIn(root).filter((path) => !path.endsWith(`${NPM}/a`))).toEqual([]);
});

test('a damaged archive gives what was saved, or nothing', async () => {
  const paths = [`${NPM}/a`, `${NPM}/b/c`, '.cargo/registry/cache/d'];
  const whole = join(folderWith(), 'archive');
  await pack(homeWith(paths), paths, whole);
  const bytes = readFileSync(whole);

  const holds = async (at: number, cut: boolean) => {
    const { home, archive } = destination();
    writeFileSync(archive, cut ? bytes.subarray(0, at) : bytes.with(at, (bytes[at] ?? 0) ^ 0x10));
    const expected = await unpack(archive, home, folders).then(
      () => paths.toSorted(),
      () => [],
    );
    expect(filesIn(home).map((path) => readFileSync(join(home, path), 'utf8'))).toEqual(expected);
  };
  const place = fc.integer({ min: 1, max: bytes.length - 1 });
  await fc.assert(fc.asyncProperty(place, fc.boolean(), holds), { seed: 7, numRuns: 60 });
});
