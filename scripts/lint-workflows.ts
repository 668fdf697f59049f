import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf } from '../packages/core/src/index.ts';
import { ciTool } from './ci-tools.ts';

const ROOT = join(import.meta.dirname, '..');
const ZIZMOR_CONFIG = '.github/zizmor.yml';

const workflows = globSync('.github/workflows/*.{yml,yaml}', { cwd: ROOT });
const templates = globSync('workflows-templates/*.{yml,yaml}', { cwd: ROOT });
const actions = globSync('actions/*/action.yml', { cwd: ROOT });

try {
  using copy = mkdtempDisposableSync(join(tmpdir(), 'slipway-lint-'));
  fill(copy.path);
  const files = [...workflows, ...templates];
  const strictly = ['--offline', '--strict-collection', '--color=never', '--quiet'];
  const passed = [
    // Left on, these two would make the result depend on what else the machine has installed.
    lint('actionlint', ['-no-color', '-shellcheck=', '-pyflakes='], [...files, ...templates.map(linked)], copy.path),
    lint('zizmor', [...strictly, '--config', ZIZMOR_CONFIG], [...files, ...actions], copy.path),
  ];
  if (passed.includes(false)) process.exitCode = 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

/** Neither linter knows `uses: $/`. With `./` in its place, actionlint also checks each action's inputs and outputs. */
function fill(copy: string): void {
  const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text);
  };

  // actionlint looks for `./` from the root of a git repository.
  execFileSync('git', ['init', '--quiet', copy]);
  cpSync(join(ROOT, ZIZMOR_CONFIG), join(copy, ZIZMOR_CONFIG));
  for (const path of [...workflows, ...templates, ...actions])
    write(path, read(path).replaceAll('uses: $/', 'uses: ./'));
  for (const path of templates) write(linked(path), read(path).replace(/OWNER\/slipway(\S+)@v1/g, '.$1'));
  // Only a release has the entry files.
  for (const path of actions) write(join(dirname(path), 'index.mjs'), '');
}

/** A template's twin that calls the workflows beside it, so that its inputs and secrets are checked against theirs. */
function linked(template: string): string {
  return template.replace(/\.ya?ml$/, '.linked.yml');
}

function lint(tool: 'actionlint' | 'zizmor', flags: string[], files: string[], cwd: string): boolean {
  const { status, error } = spawnSync(ciTool(tool), [...flags, ...files], { cwd, stdio: 'inherit' });
  if (error) throw error;
  console.log(`${tool} ${status === 0 ? 'passed' : 'failed'} on ${files.length} files.`);
  return status === 0;
}
