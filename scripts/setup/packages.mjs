import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, SetupError } from './run.mjs';

const WORKSPACES = ['actions', 'packages'];

/** Installs the locked packages with the pinned pnpm, unless the last install had the same inputs. */
export function installPackages(root) {
  // The stamp lives in node_modules so that deleting that folder forces an install.
  const stamp = join(root, 'node_modules', '.slipway-setup');
  const wanted = fingerprint(root);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const command = ['npx', '--yes', packageManager, 'install', '--frozen-lockfile'];
  console.error(`Installing packages with ${packageManager}...`);
  // `npm run -s` hands its silence down, which would hide why an install failed.
  if (!run(command, { cwd: root, env: { ...process.env, npm_config_loglevel: 'error' } })) {
    throw new SetupError(`The packages did not install. Mend the fault above and try again: ${command.join(' ')}`);
  }
  writeFileSync(stamp, wanted);
}

function fingerprint(root) {
  const manifests = WORKSPACES.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
    readdirSync(join(root, folder)).map((name) => join(folder, name, 'package.json')),
  );
  // A checkout shared with a container or another machine needs that platform's binaries.
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const path of ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests.sort()]) {
    if (existsSync(join(root, path))) hash.update(`\0${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}
