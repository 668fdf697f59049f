import { execFileSync } from 'node:child_process';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from './bench.ts';

const PROGRAM = join(import.meta.dirname, '../../src/engine/codex/file-tools.ts');

test("a reading Codex's tools stay in the workspace, take its words as words, and say when they cut", async () => {
  const root = await temporaryFolder();
  const workspace = join(root, 'workspace');
  await mkdir(join(workspace, '.github'), { recursive: true });
  await writeFile(`${workspace}-secret`, 'needle');
  await symlink(`${workspace}-secret`, join(workspace, 'link'));
  await writeFile(join(workspace, '.github/a.yml'), 'one\n--pre=needle\n');
  await writeFile(join(workspace, 'long.txt'), 'line\n'.repeat(20_000));
  const cases: [string, object, RegExp][] = [
    ['read', { path: '.github/a.yml', from: 2 }, /^2\t--pre=needle\n/],
    ['read', { path: 'long.txt' }, /\n\[Cut here\. Read on with `from`\.\]$/],
    ['read', { path: 'link' }, /outside the repository/],
    ['read', { path: '../workspace-secret' }, /outside the repository/],
    ['read', { path: '.' }, /not a file/],
    ['read', { path: 'missing' }, /no such file/],
    ['search', { pattern: '--pre=needle|^needle' }, /^\.\/\.github\/a\.yml:2:--pre=needle\n$/],
    ['search', { pattern: 'needle', path: '..' }, /outside the repository/],
    ['search', { pattern: 'absent' }, /^Nothing was found\.$/],
    ['search', { pattern: '(' }, /unclosed group/],
    ['list', { glob: '*.txt' }, /^\.\/long\.txt\n$/],
    ['write', {}, /no tool named write/],
  ];
  const calls = cases.map(([name, input], id) => ({ id, method: 'tools/call', params: { name, arguments: input } }));

  const input = calls.map((call) => JSON.stringify(call)).join('\n');
  const output = execFileSync(process.execPath, [PROGRAM, workspace, 'rg'], { input, encoding: 'utf8' });

  const texts = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).result.content[0].text);
  expect(texts).toEqual(cases.map(([, , pattern]) => expect.stringMatching(pattern)));
});
