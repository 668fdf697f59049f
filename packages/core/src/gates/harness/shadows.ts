/** New modules that a tool would load in place of the runner, the standard library or a dependency. */
import { posix } from 'node:path';
import { named } from '../../text/lists.ts';
import { fold } from '../paths.ts';
import type { Reach } from './commands.ts';
import { REQUIREMENTS } from './content.ts';
import { isTable } from './formats.ts';
import { PYTHON_MODULES, RUBY_MODULES } from './known-modules.ts';
import { packagesIn } from './project.ts';
import { pathsUnder } from './runner-configs.ts';

const JVM_PACKAGE =
  /(?:^|\/)src\/\w+\/(?:java|kotlin|groovy|scala)\/(junit|org\/(?:junit|testng|assertj|hamcrest|mockito|opentest4j|apache\/maven)|io\/kotest|kotlin\/test)\//;

export interface Layout {
  /** Folded, of the base and the change together. */
  files: ReadonlySet<string>;
  baseTexts: ReadonlyMap<string, string>;
  reach: Reach;
}

export function shadowFinder(layout: Layout): (path: string, link: boolean) => string | null {
  const finders = [pythonShadows(layout), nodeShadows(layout), rubyShadows(layout)];
  return (path, link) => {
    const folded = fold(path);
    // A link may stand for a whole folder.
    const readings = link ? [folded, `${folded}/__init__.py`] : [folded];
    const name =
      readings.flatMap((one) => finders.map((find) => find(one))).find(Boolean) ?? JVM_PACKAGE.exec(folded)?.[1];
    return name ? `it would be loaded in place of ${named(name)}` : null;
  };
}

type Finder = (path: string) => string | undefined;

function pythonShadows({ files, baseTexts, reach }: Layout): Finder {
  const isPackage = (folder: string): boolean => files.has(`${folder}/__init__.py`);
  const abovePackages = (folder: string): string => (isPackage(folder) ? abovePackages(posix.dirname(folder)) : folder);
  // Python puts the folder of a script first on its path, and pytest that of each test, or of the test's package.
  const starts = [...files].filter((path) =>
    /(^|\/)(test_[^/]*\.py|[^/]*_test\.py|conftest\.py|pyproject\.toml)$/.test(path),
  );
  const roots = new Set([
    '.',
    ...[...starts, ...reach.executed].map((path) => abovePackages(posix.dirname(fold(path)))),
    ...[...reach.named].map(fold).filter((folder) => !isPackage(folder)),
    ...pathsUnder('pythonpath', baseTexts),
  ]);
  const declared = [...baseTexts].flatMap(([path, source]) => {
    if (REQUIREMENTS.test(fold(path))) return source.match(/^\w[\w.-]*/gm) ?? [];
    if (!fold(path).endsWith('pyproject.toml')) return [];
    const lists = source.match(/^(?:[\w-]*dependencies|dev|tests?) = \[(?:"[^"]*"|[^\]"])*/gm) ?? [];
    const poetry = source.match(/(?<=dependencies\]\r?\n)(?:[^[\n].*\r?\n)*/g) ?? [];
    return [...(lists.join('\n').match(/(?<=[\s[,]")\w[\w.-]*/g) ?? []), ...(poetry.join('').match(/^[\w-]+/gm) ?? [])];
  });
  const names = new Set([...PYTHON_MODULES, ...declared.map((name) => fold(name).replaceAll('-', '_'))]);
  return (path) => {
    const module = path.replace(/(\/__init__)?(\.pyi?|(\.[\w-]{1,60})?\.so)$/, '');
    const name = posix.basename(module);
    return module !== path && names.has(name) && roots.has(posix.dirname(module)) ? name : undefined;
  };
}

/** Node itself looks only in `node_modules`, but a config can add folders, and Jest takes any `__mocks__`. */
function nodeShadows({ baseTexts }: Layout): Finder {
  const groups = [...packagesIn(baseTexts).values()].flatMap((data) => [data.dependencies, data.devDependencies]);
  const names = new Set(['assert', 'expect', ...groups.filter(isTable).flatMap(Object.keys)]);
  const roots = pathsUnder('baseUrl|modulePaths|moduleDirectories', baseTexts);
  return (path) => {
    const module = path.replace(/(\/index)?\.[cm]?[jt]sx?$/, '');
    if (module === path) return undefined;
    const readings = [module.split('__mocks__/')[1], ...roots.map((root) => posix.relative(`/${root}`, `/${module}`))];
    return readings.find((name) => name && names.has(name));
  };
}

/** Rake and RSpec put `lib`, `test` and `spec` ahead of the gems. */
function rubyShadows({ baseTexts }: Layout): Finder {
  const gemfiles = [...baseTexts].filter(([path]) => fold(path).endsWith('gemfile'));
  const names = new Set([
    ...RUBY_MODULES,
    ...gemfiles.flatMap(([, source]) => source.match(/(?<=gem ["'])[\w-]+/g) ?? []),
  ]);
  return (path) => {
    const name = /(?:^|\/)(?:lib|test|spec)\/([\w-]+|(?:minitest|rspec)\/.+|test\/unit)\.rb$/.exec(path)?.[1];
    return name && (name.includes('/') || names.has(name)) ? name : undefined;
  };
}
