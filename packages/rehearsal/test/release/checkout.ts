import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CHECKOUT } from '../../src/release/tree.ts';

export function git(cwd: string, ...args: string[]) {
  return execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function write(root: string, files: Record<string, string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function commit(root: string, files: Record<string, string>) {
  write(root, files);
  git(root, 'add', '-A');
  git(root, 'commit', '-m', 'Change');
  return git(root, 'rev-parse', 'HEAD');
}

export function scratchFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'slipway-release-test-')));
}

/** A small committed checkout whose actions can import the real `@slipway/core` and `@slipway/workspace`. */
export function makeCheckout(root: string, files: Record<string, string>) {
  mkdirSync(join(root, 'node_modules/@slipway'), { recursive: true });
  mkdirSync(join(root, 'packages/workspace'), { recursive: true });
  for (const name of ['core', 'workspace']) {
    symlinkSync(join(CHECKOUT, 'packages', name), join(root, 'node_modules/@slipway', name));
  }
  for (const path of ['packages/workspace/node_modules', 'node_modules/typescript']) {
    symlinkSync(join(CHECKOUT, path), join(root, path));
  }
  const tsconfig = { extends: join(CHECKOUT, 'tsconfig.json'), compilerOptions: { rootDir: '/' } };
  write(root, { 'tsconfig.json': JSON.stringify(tsconfig) });
  git(root, 'init', '--initial-branch=main');
  git(root, 'config', 'user.name', 'Test');
  git(root, 'config', 'user.email', 'test@example.test');
  git(root, 'config', 'commit.gpgSign', 'false');
  commit(root, { '.gitignore': 'node_modules\n.slipway/\n', 'package.json': '{ "type": "module" }', ...files });
}
