import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../packages/core/src/index.ts';
import { ciTool } from './ci-tools.ts';

const ROOT = join(import.meta.dirname, '..');
const DOCKERFILE_UTILS = join(ROOT, 'node_modules/.bin/dockerfile-utils');
const PARSE_PLIST = 'import plistlib, sys; plistlib.load(open(sys.argv[1], "rb"))';

try {
  const passed = [
    ...globSync('runners/**/*.sh', { cwd: ROOT }).map((file) => lint(file, ciTool('shellcheck'), [file])),
    ...globSync('runners/**/Dockerfile', { cwd: ROOT }).map((file) => lint(file, DOCKERFILE_UTILS, ['lint', file])),
    lintCompose('runners/nas/compose.yaml'),
    lintCompose('runners/nas/listener/compose.yaml'),
    lintCompose('runners/nas/listener/compose.yaml', 'runners/nas/listener/webhooks.yaml'),
    lint('runner.plist', 'python3', ['-c', PARSE_PLIST, 'runners/mac/runner.plist']),
  ];
  if (passed.includes(false)) process.exitCode = 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

function lintCompose(...files: string[]): boolean {
  const args = [...files.flatMap((file) => ['-f', file]), '--profile=*', 'config', '-q'];
  return lint(files.join(' with '), ciTool('docker-compose'), args);
}

function lint(what: string, program: string, args: string[]): boolean {
  const env = { ...process.env, REPOSITORY: 'owner/name', LISTENER_TOKEN: 'token' };
  const { status, error } = spawnSync(program, args, { cwd: ROOT, env, stdio: 'inherit' });
  if (error) throw error;
  console.log(`${what} ${status === 0 ? 'passed' : 'failed'}.`);
  return status === 0;
}
