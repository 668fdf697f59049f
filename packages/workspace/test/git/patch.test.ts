import { expect, test } from 'vitest';
import { changesBetween, overlay, patchesOf, patchId, patchSize, treeOf } from '../../src/index.ts';
import { type Files, repositoryWith, untouched } from '../repository.ts';

const LONG = Array.from({ length: 2000 }, (_, index) => `line ${index}\n`).join('');

async function change(before: Files, after: Files, script = '') {
  const { base, commit, job } = repositoryWith(before);
  const work = { ...untouched(base), head: commit(after, script) };
  const git = await job(base, work.head);
  const patches = await patchesOf(git, work);
  return { git, work, texts: Object.fromEntries(patches.map(({ path, text }) => [path, text])) };
}

test('each file gets its own part of the patch, through renames, type changes and forged headers', async () => {
  const { git, work, texts } = await change(
    { 'a-old': LONG, 'b-link': 'was a file\n', 'c-gone': 'gone\n', 'd-mode': 'x', z: 'old\n' },
    { 'e-forged': 'diff --git a/z b/z\n\rdiff --git a/z b/z\n', 'f-empty': '', z: 'new\n' },
    'mv a-old a-new; ln -sf z b-link; rm c-gone; chmod +x d-mode',
  );
  expect(texts).toEqual({
    'a-new': expect.stringContaining('rename from a-old'),
    'b-link': expect.stringMatching(/-was a file.*new file mode 120000/s),
    'c-gone': expect.stringContaining('-gone'),
    'd-mode': expect.stringContaining('new mode 100755'),
    'e-forged': expect.stringContaining('+diff --git a/z b/z\n+\rdiff'),
    'f-empty': expect.stringContaining('b/f-empty'),
    z: expect.stringMatching(/^diff --git a\/z b\/z\n.*-old\n\+new\n$/s),
  });
  expect(await patchSize(git, work)).toBe(Object.values(texts).join('').length);
});

test('neither a NUL byte nor a -diff attribute hides source', async () => {
  const { texts } = await change({}, { '.gitattributes': '*.js -diff\n', 'a.js': 'one()\n', 'b.ts': '//\0\ntwo()\n' });
  expect(texts).toMatchObject({ 'a.js': expect.stringContaining('+one()'), 'b.ts': expect.stringContaining('+two()') });
});

test('the last of 301 files is there', async () => {
  const files = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`a/${index}`, `${index}\n`]));
  const { git, work, texts } = await change({}, { ...files, 'z/AGENTS.md': 'last\n' });
  expect(Object.keys(texts)).toHaveLength(301);
  expect(texts['z/AGENTS.md']).toContain('+last');
  expect((await changesBetween(git, work.base, work.head)).at(-1)?.path).toBe('z/AGENTS.md');
});

test('names that are not ASCII, not UTF-8, or hold quotes or newlines come through whole', async () => {
  const names = ['a\ndiff --git b', 'b"q\'', 'c\tt', 'tests/été.test.ts'];
  const files = Object.fromEntries(names.map((name, index) => [name, `text ${index}\n`]));
  const { git, work, texts } = await change({}, files, `echo text 4 > $'z\\xe9'`);
  const changes = await changesBetween(git, work.base, work.head);
  expect(changes.map(({ path }) => path)).toEqual([...names, 'z\ufffd']);
  for (const [index, { path }] of changes.entries()) expect(texts[path]).toContain(`+text ${index}`);
  expect(texts['tests/été.test.ts']).toContain('+++ b/tests/été.test.ts');
  expect(await overlay(git, work.base, changes)).toBe(await treeOf(git, work.head));
});

test('a patch keeps its id at other line numbers', async () => {
  const here = await change({ a: LONG }, { a: `${LONG}end\n` });
  const lower = await change({ a: `top\n${LONG}` }, { a: `top\n${LONG}end\n` });
  expect(await patchId(here.git, here.work)).toBe(await patchId(lower.git, lower.work));
});

test.each<[string, Files, Files]>([
  ['indentation', { a: `${LONG}end\n` }, { a: `${LONG}  end\n` }],
  ['what follows a NUL byte', { a: `${LONG}/*\0*/ one()\n` }, { a: `${LONG}/*\0*/ two()\n` }],
  ['binary content', { b: '\0one' }, { b: '\0two' }],
  ["a binary file's name", { b: '\0one', c: '\0two' }, { b: '\0one', d: '\0two' }],
])('patches that differ in %s have different ids', async (_, first, second) => {
  const [one, two] = [await change({ a: LONG }, first), await change({ a: LONG }, second)];
  expect(await patchId(one.git, one.work)).not.toBe(await patchId(two.git, two.work));
});
