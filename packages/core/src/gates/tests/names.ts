import type { TestCase } from '../../task/evidence.ts';

/** Finds the cases that a name stands for: those of just that name, or else those whose full name ends in it. */
export function caseFinder<Case extends TestCase>(cases: readonly Case[]): (name: string) => Case[] {
  const exact = Map.groupBy(spelt(cases, exactSpellings), ({ spelling }) => spelling);
  let loose: Map<string, Spelt<Case>[]> | undefined;
  return (name) => {
    const found = exact.get(key(name));
    if (found) return found.map(({ test }) => test);
    loose ??= Map.groupBy(spelt(cases, looseSpellings), ({ spelling }) => lastWord(spelling));
    const ending = looseKey(name);
    const matches = loose.get(lastWord(ending))?.filter(({ spelling }) => spelling.endsWith(ending));
    return [...new Set(matches?.map(({ test }) => test))];
  };
}

interface Spelt<Case> {
  test: Case;
  spelling: string;
}

function spelt<Case extends TestCase>(cases: readonly Case[], spell: (test: TestCase) => string[]): Spelt<Case>[] {
  return cases.flatMap((test) => [...new Set(spell(test))].map((spelling) => ({ test, spelling })));
}

/** A test that has subtests is reported as a suite, and stands for them all. */
function exactSpellings({ name, suites, className }: TestCase): string[] {
  return [name, `${className} ${name}`, ...suites, ...suites.map((_, at) => [...suites.slice(at), name].join(' '))].map(
    key,
  );
}

/** A parametrised test stands for each of its cases. */
function looseSpellings({ name, className }: TestCase): string[] {
  return [name, name.replace(/(?<=\w)[[(].*/s, '')].map((part) => looseKey(`${className} ${part}`));
}

/** Leaves out what runners spell differently: line breaks, spacing, and what goes between a suite and its test. */
function key(name: string): string {
  return name
    .normalize()
    .replaceAll('\n', '')
    .replaceAll(/(?:[\s>›.#]|::)+/g, ' ')
    .trim();
}

/** Also takes a Python file for its module, and Go's underscores for spaces. It starts with a space, as a word does. */
function looseKey(name: string): string {
  return ` ${key(name.replace('.py::', ' ').replace(/\(\)$/, '').replaceAll(/[/_]/g, ' '))}`;
}

function lastWord(spelling: string): string {
  return spelling.slice(spelling.lastIndexOf(' '));
}
