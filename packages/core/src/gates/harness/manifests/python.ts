import { z } from 'zod';
import { isTable, lines, table, toml } from '../formats.ts';
import { isPythonTool } from '../tools.ts';
import { dependency, guardedKeys, harmless, type Part } from './guarded.ts';

const METADATA = 'version|description|readme|authors|maintainers|license|license-files|keywords|classifiers|urls';
const REQUIREMENT = /^(\w[\w.-]*)(?![\w.-]) *(\[[\w ,.-]*\] *)?([(<>=!~][\w .*+!<>=~,()]*)?(;[\w .,*<>=!~'"()]*)?$/;
const ARCHIVE = /\.(whl|zip|tar|t?gz|t?bz2?|t?xz|t?lz|lzma)(?![\w.-])/i;

const pipenvSpec = z.strictObject({
  version: z.string().default('*'),
  extras: z.array(z.string()).default([]),
  markers: z.string().default(''),
  index: z.literal('pypi').optional(),
});

export function pyproject(source: string): Part[] {
  return guardedKeys(toml(source), {
    [`project.${METADATA}`]: harmless,
    'project.dependencies': requirementList,
    'project.optional-dependencies.*': requirementList,
    'dependency-groups.*': requirementList,
    'tool.uv.dev-dependencies': requirementList,
    'tool.pdm.dev-dependencies.*': requirementList,
    [`tool.poetry.${METADATA}|homepage|repository|documentation`]: harmless,
    'tool.poetry.dependencies|dev-dependencies': poetryTable,
    'tool.poetry.group.*.dependencies': poetryTable,
  });
}

export function requirements(source: string): Part[] {
  // A comment that ends in a backslash swallows the next line, so it stays and is judged.
  const code = lines(source).map((line) => (line.endsWith('\\') ? line : (line.split(/(?:^|\s)#/, 1)[0] ?? '')));
  const joined = code.join('\n').replaceAll('\\\n', ' ');
  return requirementList(lines(joined.replaceAll(/ --hash=sha\d+:[\da-f]+/g, '')));
}

export function pipfile(source: string): Part[] {
  return guardedKeys(toml(source), {
    'packages|dev-packages': (value) =>
      Object.entries(table(value)).flatMap(([name, spec]) =>
        isPlainPipenv(name, spec) && !isPythonTool(name) ? [] : [dependency(name, spec)],
      ),
  });
}

/** Pipenv joins the parts into one line for pip, so they are judged as that line. */
export function isPlainPipenv(name: string, spec: unknown): boolean {
  const { data } = pipenvSpec.safeParse(isTable(spec) ? spec : { version: spec });
  if (!data || !/^[\w.-]+$/.test(name)) return false;
  const line = `${name}[${data.extras.join()}]${data.version === '*' ? '' : data.version};${data.markers}`;
  return REQUIREMENT.test(line) && !ARCHIVE.test(line);
}

export function requirementList(value: unknown): Part[] {
  return z
    .array(z.unknown())
    .parse(value)
    .flatMap((entry) => {
      const spec = typeof entry === 'string' ? entry.trim() : JSON.stringify(entry);
      const name = REQUIREMENT.exec(spec)?.[1];
      return name && !isPythonTool(name) && !ARCHIVE.test(spec) ? [] : [dependency(name ?? spec, spec)];
    });
}

function poetryTable(value: unknown): Part[] {
  const isPlain = (spec: unknown): boolean =>
    isTable(spec)
      ? Object.keys(spec).every((key) => ['version', 'extras', 'optional', 'python', 'markers'].includes(key))
      : typeof spec === 'string' && /^[\w .*^~<>=!|,+-]*$/.test(spec);
  return Object.entries(table(value))
    .filter(([name, spec]) => isPythonTool(name) || !isPlain(spec))
    .map(([name, spec]) => dependency(name, spec));
}
