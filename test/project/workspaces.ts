import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { FILES, read } from './checkout.ts';

export interface Import {
  file: string;
  specifier: string;
}

export interface Workspace {
  /** `.`, `actions/<name>` or `packages/<name>`. */
  folder: string;
  dependencies: string[];
  devDependencies: string[];
  imports: Import[];
}

/** The starter app is a project of its own. */
const CODE = FILES.filter((path) => /\.(ts|mjs|js)$/.test(path) && !path.startsWith('packages/starter/app/'));
const LOADED_BY_NAME = /createRequire\(import\.meta\.url\)(?:\.resolve)?\('([^']+)'\)/g;

export const SOURCES = CODE.filter(isSource);

export const WORKSPACES = FILES.filter((path) => /^([^/]+\/[^/]+\/)?package\.json$/.test(path)).map(
  (path): Workspace => {
    const { dependencies = {}, devDependencies = {} } = JSON.parse(read(path));
    return {
      folder: dirname(path),
      dependencies: Object.keys(dependencies),
      devDependencies: Object.keys(devDependencies),
      imports: CODE.filter((file) => folderOf(file) === dirname(path)).flatMap(importsOf),
    };
  },
);

export function isSource(path: string) {
  return /^(actions|packages)\/[^/]+\/src\//.test(path);
}

export function folderOf(path: string) {
  return /^(actions|packages)\/[^/]+/.exec(path)?.[0] ?? '.';
}

/** The npm package that an import names, if it names one. */
export function packageOf(found: Import) {
  const specifier = found.specifier.replace(/^[./]+node_modules\//, '');
  if (specifier.startsWith('.') || isBuiltin(specifier)) return undefined;
  return /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
}

/** The workspace whose code an import leads to, if it leads to any. */
export function targetOf({ file, specifier }: Import) {
  if (join(dirname(file), specifier) === 'package.json') return undefined;
  if (specifier.startsWith('.')) return folderOf(join(dirname(file), specifier));
  const name = /^@slipway\/([^/]+)/.exec(specifier)?.[1];
  return name && (name.startsWith('action-') ? name.replace('action-', 'actions/') : `packages/${name}`);
}

function importsOf(file: string): Import[] {
  const text = read(file);
  const specifiers = [
    ...ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName),
    ...[...text.matchAll(LOADED_BY_NAME)].map(([, name = '']) => name),
  ];
  return specifiers.map((specifier) => ({ file, specifier }));
}
