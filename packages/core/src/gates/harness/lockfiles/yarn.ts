import { type Table, table, text, yamlDocuments } from '../formats.ts';
import { isWorkspace, type Surroundings } from '../project.ts';
import type { Locked } from './locked.ts';
import { alias, fromRegistry, nameAndRest, replacedPrograms } from './npm-registry.ts';

/** Yarn applies patches of its own to a few packages, such as TypeScript. */
const BUILT_IN_PATCH = /^patch:([\w-]+)@npm%3A[\w.-]+#(?:optional!|~)?builtin<compat\/\1>::version=[\w.-]+&hash=\w+$/;

export function yarnLock(source: string, around: Surroundings): Locked[] {
  const isClassic = !/^__metadata:/m.test(source) || source.includes('yarn lockfile v1');
  const documents = yamlDocuments(isClassic ? classicAsYaml(source) : source);
  return documents.flatMap(Object.entries).flatMap(([key, value]) => {
    if (!isClassic && key === '__metadata') return [];
    const wanted = key.split(',').map((descriptor) => nameAndRest(descriptor.trim()));
    return isClassic ? classic(wanted, table(value)) : modern(wanted, table(value), around);
  });
}

function classic(wanted: readonly [string, string][], entry: Table): Locked[] {
  return wanted.flatMap(([usedAs, range]) => {
    const [name] = /^npm:.+@/.test(range) ? nameAndRest(range.slice('npm:'.length)) : [usedAs];
    return [
      fromRegistry(name, text(entry.version), text(entry.resolved), text(entry.integrity)),
      ...alias(usedAs, name),
    ];
  });
}

function modern(wanted: readonly [string, string][], entry: Table, around: Surroundings): Locked[] {
  const [name, reference] = nameAndRest(text(entry.resolution));
  const claims = [
    ...wanted.flatMap(([usedAs]) => alias(usedAs, name)),
    ...replacedPrograms(name, entry.bin, around.programs),
  ];
  if (BUILT_IN_PATCH.exec(reference)?.[1] === name) return claims;
  if (reference.startsWith('workspace:') && isWorkspace(name, reference.slice('workspace:'.length), around))
    return claims;
  return [fromRegistry(name, reference.replace(/^npm:/, ''), '', text(entry.checksum)), ...claims];
}

/** Yarn 1 writes YAML without the colon between a key and its value. */
function classicAsYaml(source: string): string {
  const unquoted = (word: string): string => JSON.stringify(word.replaceAll('"', ''));
  const rows = source.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));
  return rows
    .map((line) => {
      const [, indent, key, value] =
        /^( *)([^\s\\][^\\]*):$/.exec(line) ?? /^( +)("[^"\\]+"|[^\s"]+) ("[^"\\]*"|[^\s"]+)$/.exec(line) ?? [];
      if (key === undefined) throw new SyntaxError('This is not a line of a Yarn lockfile.');
      // YAML limits the length of a key unless it is marked as one.
      return `${indent}? ${unquoted(key)}\n${indent}: ${value === undefined ? '' : unquoted(value)}`;
    })
    .join('\n');
}
