import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffView } from '../src/report/diff.ts';
import { logView } from '../src/report/log.ts';
import { commit, type Files, git, write } from './fixtures.ts';
import { scratch } from './scratch.ts';

function logOf(text: string, limit = 1000) {
  const dir = scratch();
  write(dir, { 'job.log': text });
  return logView(join(dir, 'job.log'), limit).markup;
}

test('groups fold, and one that holds an error starts open', () => {
  expect(logOf('##[group]<Set up>\n\u001b[32mok\u001b[0m\r\n##[endgroup]\nloose\n##[group]Tests\n##[error]<b>\n')).toBe(
    '<div class="log"><details><summary>&#60;Set up&#62;</summary><pre>ok\n</pre></details><pre>loose\n</pre>' +
      '<details open><summary>Tests</summary><pre><span class="error">&#60;b&#62;</span>\n</pre></details></div>',
  );
});

test('a long log keeps its start and its end, and says where the rest is', () => {
  const markup = logOf(`first\n${'filler\n'.repeat(10_000)}last\n`, 200);
  expect(markup).toMatch(/first.*left out. All of it is in \S+job.log.*last/s);
  expect(markup.length).toBeLessThan(600);
});

function diffOf(files: Files, limit = 10_000) {
  const dir = scratch();
  const base = commit(dir, { 'old name.txt': 'same\n', 'edited.txt': 'before\n' });
  git(dir, 'mv', 'old name.txt', 'Läs mig.txt');
  return diffView(join(dir, '.git'), base, commit(dir, files), limit).markup;
}

test('a diff names each file once, whatever it is called or holds', () => {
  const markup = diffOf({ 'edited.txt': '<i>\rdiff --git fake fake\n', 'a <b>.bin': '\0\u0001' });
  expect([...markup.matchAll(/<code>(.*?)<\/code>/g)].map(([, name]) => name)).toEqual([
    'Läs mig.txt',
    'a &#60;b&#62;.bin',
    'edited.txt',
  ]);
  expect(markup).toContain('<span class="removed">-before</span><span class="added">+&#60;i&#62;');
  expect(markup).toMatch(/rename from old name.txt.*Binary files/s);
});

test('a large diff is cut, with the command that shows all of it', () => {
  const markup = diffOf({ 'big.txt': 'line\n'.repeat(200_000) }, 1000);
  expect(markup).toMatch(/too large to show. See it with: git -C \S+ diff \w{40}\.\.\.\w{40}/);
  expect(markup.length).toBeLessThan(10_000);
});
