import { XMLParser } from 'fast-xml-parser';
import { table, tables, toml } from '../formats.ts';
import { isJvmTool } from '../tools.ts';
import { dependency, guardedKeys, harmless, type Part } from './guarded.ts';

const xml = new XMLParser({
  ignoreAttributes: false,
  ignoreDeclaration: true,
  parseTagValue: false,
  isArray: (name): boolean => name === 'dependency',
});
const PLAIN_KEYS = ['groupId', 'artifactId', 'version', 'scope', 'optional'];

export function pom(source: string): Part[] {
  const data = table(xml.parse(source, true));
  const parts = guardedKeys(data, {
    'project.version|name|description|url|licenses|developers|scm|organization|properties': harmless,
    'project.dependencies': artifacts,
    'project.dependencyManagement.dependencies': artifacts,
  });
  const kept = JSON.stringify(parts);
  const properties = Object.entries(table(table(data.project).properties || undefined))
    .filter(([name]) => !/[.-]version$/.test(name) || isToolVersion(name) || kept.includes(`\${${name}}`))
    .map(([name, value]) => ({ label: 'its `properties`', value: [name, value] }));
  return [...parts, ...properties];
}

export function versionCatalog(source: string): Part[] {
  const data = toml(source);
  const parts = guardedKeys(data, {
    'versions|bundles': harmless,
    libraries: (value) =>
      Object.entries(table(value))
        .filter((library) => isJvmTool(JSON.stringify(library)))
        .map(([name, spec]) => dependency(name, spec)),
  });
  const kept = JSON.stringify(parts);
  const versions = Object.entries(table(data.versions)).filter(
    ([name]) => isToolVersion(name) || kept.includes(JSON.stringify(name)),
  );
  return [...parts, ...versions.map(([name, version]) => dependency(name, version))];
}

function isToolVersion(name: string): boolean {
  return isJvmTool(name) || /^(java|jdk|jvm|kotlin|scala|groovy)([.-]version)?$/i.test(name);
}

function artifacts(value: unknown): Part[] {
  // The parser gives an empty element as an empty text.
  return tables(table(value || undefined).dependency).flatMap((entry) => {
    const name = `${entry.groupId}:${entry.artifactId}`;
    const isPlain = Object.keys(entry).every((key) => PLAIN_KEYS.includes(key)) && /^[\w.-]+:[\w.-]+$/.test(name);
    return isPlain && !isJvmTool(name) ? [] : [dependency(name, entry)];
  });
}
