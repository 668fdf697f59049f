import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { actionFolders, readmeOf } from '../../scripts/action-readme.ts';
import { FILES, git } from './checkout.ts';

const BUILD_OUTPUT = /(^|\/)(dist|node_modules|\.slipway)\/|^actions\/[^/]+\/index\.mjs$|\.(map|tsbuildinfo|min\.js)$/;

test('main holds no build output', () => {
  expect(FILES).toContain('package.json');
  expect(FILES.filter((path) => BUILD_OUTPUT.test(path))).toEqual([]);
  expect(git('ls-files', '-z', '--cached', '--ignored', '--exclude-per-directory=.gitignore')).toEqual([]);
});

test.each(actionFolders().map((folder) => [basename(folder), folder]))('the README of %s is current', (_, folder) => {
  expect(readFileSync(join(folder, 'README.md'), 'utf8'), 'Run `npm run docs`.').toBe(readmeOf(folder));
});
