import { expect, test } from 'vitest';
import { listFiles, readInstructions } from '../../src/index.ts';
import { type Files, repositoryWith } from '../repository.ts';
import { folderWith } from '../sandbox/fixtures.ts';

async function instructionsIn(files: Files, script = '') {
  const { job, base } = repositoryWith(files, script);
  const git = await job(base);
  return readInstructions(git, await listFiles(git, base));
}

test('finds instructions at any depth and in any letter case, outermost first', async () => {
  const files = {
    'a/b/CLAUDE.md': 'deep',
    'é/agents.md': '\ufeffone\r\ntwo\r\n',
    'CLAUDE.md': 'top',
    'NOT-AGENTS.md': 'no',
  };
  expect(await instructionsIn(files)).toEqual([
    { path: 'CLAUDE.md', text: 'top' },
    { path: 'é/agents.md', text: 'one\ntwo' },
    { path: 'a/b/CLAUDE.md', text: 'deep' },
  ]);
});

test('follows links and imports, each file once, even in a circle', async () => {
  const found = await instructionsIn(
    {
      'docs/house rules.md': 'See @style.md, and mail me@unused.md.',
      'docs/style.md': '@../CLAUDE.md',
      'docs/unused.md': '',
    },
    'ln -s "docs/house rules.md" CLAUDE.md',
  );
  expect(found.map(({ path }) => path)).toEqual(['CLAUDE.md', 'docs/house rules.md', 'docs/style.md']);
});

test('reads nothing outside the repository', async () => {
  const outside = `${folderWith({ private: 'for the job alone' })}/private`;
  const found = await instructionsIn(
    { 'AGENTS.md': `@${outside} @../../../..${outside}` },
    `ln -s ${outside} CLAUDE.md`,
  );
  expect(found.map(({ path }) => path)).toEqual(['AGENTS.md', 'CLAUDE.md']);
  expect(JSON.stringify(found)).not.toContain('for the job alone');
});

test('refuses more than 500 files', async () => {
  const files = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`${index}/AGENTS.md`, '']));
  await expect(instructionsIn(files)).rejects.toThrow('over 500 files');
});
