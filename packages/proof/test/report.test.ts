import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readReport } from '../src/report.ts';

const REPORTS = join(import.meta.dirname, 'reports');
const ONE = '<testsuite name="s"><testcase name="a"/></testsuite>';
const scratch = mkdtempSync(join(tmpdir(), 'slipway-report-'));
const problem = (text: string) => ({ problem: expect.stringContaining(text) });
afterAll(() => rmSync(scratch, { recursive: true }));

function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(scratch, 'é (a+b) '));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

test('a folder is read whole, without its other files', async () => {
  const folder = folderWith({ 'z/deep/A.XML': ONE, 'shop.CartTest.txt': 'Tests run: 5' });
  cpSync(join(REPORTS, 'surefire'), join(folder, 'shop'), { recursive: true });
  expect(await readReport(folder, scratch)).toHaveProperty('cases.length', 9);
});

test('nothing, an empty folder and a link are no report', async () => {
  const folder = folderWith({ 'real/a.xml': ONE });
  symlinkSync('real', join(folder, 'to-folder'));
  symlinkSync('real/a.xml', join(folder, 'to-file'));
  for (const path of [join(folder, 'none'), folderWith(), join(folder, 'to-folder'), join(folder, 'to-file')])
    expect(await readReport(path, scratch)).toEqual(problem('wrote no report'));
});

test.each([
  ['a link to a file', (path: string) => symlinkSync(join(REPORTS, 'vitest.xml'), path)],
  ['a link to a folder', (path: string) => symlinkSync(join(REPORTS, 'surefire'), path)],
  ['a pipe', (path: string) => execFileSync('mkfifo', [path])],
])('%s in the folder is refused', async (_, make) => {
  const folder = folderWith({ 'a.xml': ONE });
  make(join(folder, 'b.xml'));
  expect(await readReport(folder, scratch)).toEqual(problem('holds a link or a special file'));
});

test.each([
  ['b.xml', () => ({ 'a.xml': ONE, 'b.xml': ONE.slice(0, 30) })],
  ['over 30 MB', () => ({ 'a.xml': ONE.padEnd(1000), 'b.xml': ONE.padEnd(29_999_500) })],
  ['20 folders deep', () => ({ [`${'a/'.repeat(21)}a.xml`]: ONE })],
  ['20,000 files', () => Object.fromEntries(Array.from({ length: 20_001 }, (_, at) => [`${at}.txt`, '']))],
])('a refusal says %j', async (text, files) => {
  expect(await readReport(folderWith(files()), scratch)).toEqual(problem(text));
});

test.each(['node-20', 'pytest'])('%s reads the same from two checkouts', async (runner) => {
  const xml = readFileSync(join(REPORTS, `${runner}.xml`), 'utf8');
  const read = (workspace: string) =>
    readReport(join(folderWith({ 'a.xml': xml.replaceAll('/checkout', workspace) }), 'a.xml'), workspace);
  const first = await read(folderWith());
  expect(first).toHaveProperty('cases');
  expect(await read(folderWith())).toEqual(first);
});

test('paths and file URLs leave the names of a real run, in a checkout reached by a link', async () => {
  const source = `import { describe, test } from 'node:test';
    describe(import.meta.url, () => { test(import.meta.filename, () => {}); test(process.cwd(), () => {}); });`;
  const workspace = join(folderWith(), 'link');
  symlinkSync(folderWith({ 'a.test.mjs': source }), workspace);
  const file = join(folderWith(), 'junit.xml');
  spawnSync(process.execPath, ['--test', '--test-reporter=junit', `--test-reporter-destination=${file}`], {
    cwd: workspace,
  });
  expect(await readReport(file, workspace)).toMatchObject({
    cases: [
      { suites: ['a.test.mjs'], className: 'a.test.mjs', name: 'a.test.mjs' },
      { suites: ['a.test.mjs'], name: '.' },
    ],
  });
});
