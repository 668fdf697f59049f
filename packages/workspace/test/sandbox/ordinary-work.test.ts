import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, sandboxWith, serve } from './fixtures.ts';

test('git sees only real files, and any of them can change, even if the job runs in the workspace', async () => {
  const { run, workspace } = await sandboxWith({ '.vscode/settings.json': '{}', '.gitmodules': '' });
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  process.chdir(workspace);

  await run('git init -q');
  const result = await run(`
    echo '[]' >.vscode/settings.json
    echo '# none' >.gitmodules
    git checkout -qb change
    git add -A
    git commit -qm Change
    git ls-files`);
  expect(result).toMatchObject({ exitCode: 0, tail: '.gitmodules\n.vscode/settings.json\n' });
  expect(readdirSync(workspace).sort()).toEqual(['.git', '.gitmodules', '.vscode']);
});

test('a tool that one command installs into HOME is found by the next', async () => {
  const { run } = await sandboxWith({
    'tool/package.json': '{ "name": "greet", "version": "1.0.0", "bin": "greet.sh" }',
    'tool/greet.sh': '#!/bin/sh\necho hello',
  });
  await run('npm install --global --offline --no-audit ./tool');
  expect(await run('greet; test "$(command -v greet)" = ~/.local/bin/greet')).toMatchObject({
    exitCode: 0,
    tail: 'hello\n',
  });
});

test('npm installs from an allowed host, and runs a test against a server on the loopback', async () => {
  const source = folderWith({
    'package/package.json': '{ "name": "greeting", "version": "1.0.0" }',
    'package/index.js': 'module.exports = "hello";',
  });
  const host = await serve(execFileSync('tar', ['-cz', 'package'], { cwd: source }));
  const resolved = `http://${host}/greeting.tgz`;
  const dependencies = { greeting: resolved };
  const packages = { '': { dependencies }, 'node_modules/greeting': { version: '1.0.0', resolved } };
  const files = {
    'package.json': JSON.stringify({ dependencies, scripts: { test: 'node check.js' } }),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    '.npmrc': 'audit=false\nupdate-notifier=false',
    'check.js': `
      const server = require('node:http').createServer((_, response) => response.end(require('greeting')));
      server.listen(0, '127.0.0.1', async () => {
        console.log(await (await fetch('http://127.0.0.1:' + server.address().port)).text());
        process.exit();
      });`,
  };
  const { run } = await sandboxWith(files, [host]);
  expect(await run('npm ci; npm test')).toMatchObject({ exitCode: 0, tail: expect.stringMatching(/hello\n$/) });
});
