import { json, table, yamlDocuments } from '../formats.ts';
import type { Surroundings } from '../project.ts';
import { isNodeTool } from '../tools.ts';
import { dependency, guardedKeys, harmless, type Part } from './guarded.ts';

export const NPM_NAME = /^(@\w[\w.-]*\/)?\w[\w.-]*$/;
/** A spec that starts with a dot is a folder, and one that ends like an archive is a file. */
const RANGE = /^(workspace:|catalog:)?(?!\s*\.)[\w .*^~<>=|+-]*$/;
const ARCHIVE = /\.(tgz|tar|tar.gz)\s*$/i;

export function packageJson(source: string, { programs }: Surroundings): Part[] {
  return guardedKeys(json(source), {
    'version|description|keywords|homepage|bugs|license|author|contributors|maintainers|funding|repository': harmless,
    'private|main|module|exports|types|typings|typesVersions|files|sideEffects|peerDependenciesMeta': harmless,
    'dependencies|devDependencies|optionalDependencies|peerDependencies': (value) => dependencies(value, programs),
  });
}

export function pnpmWorkspace(source: string, { programs }: Surroundings): Part[] {
  const keep = (value: unknown): Part[] => dependencies(value, programs);
  return yamlDocuments(source).flatMap((data) => guardedKeys(data, { catalog: keep, 'catalogs.*': keep }));
}

function dependencies(value: unknown, programs: ReadonlySet<string>): Part[] {
  return Object.entries(table(value)).flatMap(([name, spec]) => {
    const isRange = typeof spec === 'string' && RANGE.test(spec) && !ARCHIVE.test(spec);
    if (!isRange || !NPM_NAME.test(name) || isNodeTool(name)) return [dependency(name, spec)];
    // Scripts look among the packages' programs first. A program that they start may be bumped, but not come or go.
    return programs.has(name) ? [dependency(name, 'any version')] : [];
  });
}
