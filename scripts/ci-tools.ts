import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../packages/core/src/index.ts';

const VERSIONS = {
  act: '0.2.87',
  actionlint: '1.7.12',
  'docker-compose': '5.5.1',
  shellcheck: '0.11.0',
  zizmor: '1.23.1',
};
const STORE = join(import.meta.dirname, '../.slipway/conda');

const NO_INSTALLER = [
  'act and the linters come from conda-forge, and there is no program here to install them.',
  'Get micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html),',
  'or set SLIPWAY_CONDA to a conda or mamba that you have. `npm test` needs none of this.',
].join('\n');

/** The path of a program that only CI needs. The first call installs its pinned version. */
export function ciTool(name: keyof typeof VERSIONS): string {
  const prefix = join(STORE, `${name}-${VERSIONS[name]}`);
  const whole = join(prefix, '.installed');
  if (!existsSync(whole)) {
    rmSync(prefix, { recursive: true, force: true });
    install(`${name}==${VERSIONS[name]}`, prefix);
    writeFileSync(whole, '');
  }
  return join(prefix, 'bin', name);
}

function install(spec: string, prefix: string): void {
  console.error(`Installing ${spec} from conda-forge...`);
  const { status, error } = spawnSync(
    process.env.SLIPWAY_CONDA || 'micromamba',
    ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', spec],
    { stdio: ['ignore', 2, 2], env: { ...process.env, MAMBA_ROOT_PREFIX: join(STORE, 'cache') } },
  );
  if (error) throw new UserError(NO_INSTALLER, { cause: error });
  if (status !== 0) throw new UserError(`${spec} did not install. Mend the fault above, then try again.`);
}
