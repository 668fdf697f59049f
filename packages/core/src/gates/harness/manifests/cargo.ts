import { isTable, table, toml } from '../formats.ts';
import { dependency, guardedKeys, harmless, type Part } from './guarded.ts';

const METADATA = 'version|description|authors|license|license-file|readme|homepage|repository|documentation|keywords';
const PLAIN_KEYS = ['version', 'features', 'default-features', 'optional', 'workspace'];
const BUILT_IN = ['std', 'core', 'alloc', 'test'];

export function cargoToml(source: string): Part[] {
  return guardedKeys(toml(source), {
    [`package.${METADATA}|categories|publish`]: harmless,
    [`workspace.package.${METADATA}|categories|publish`]: harmless,
    'dependencies|dev-dependencies|build-dependencies': crates,
    'target.*.dependencies|dev-dependencies|build-dependencies': crates,
    'workspace.dependencies': crates,
  });
}

function crates(value: unknown): Part[] {
  const isPlain = (spec: unknown): boolean =>
    isTable(spec) ? Object.keys(spec).every((key) => PLAIN_KEYS.includes(key)) : typeof spec === 'string';
  return Object.entries(table(value))
    .filter(([name, spec]) => BUILT_IN.includes(name) || !isPlain(spec))
    .map(([name, spec]) => dependency(name, spec));
}
