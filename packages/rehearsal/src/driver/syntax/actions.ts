import { posix, resolve } from 'node:path';
import type { Values } from '../types.ts';
import type { Field } from './field.ts';
import { parseAction } from './parse.ts';
import { resolveUses, type Tree } from './trees.ts';

export interface Action {
  /** The script that Node runs. */
  main: string;
  inputs: Field | undefined;
}

export function loadAction(uses: Field, own: Tree, repositories: Values): Action {
  if (uses.text.startsWith('./')) throw uses.unsupported("actions in the job's workspace");
  const { tree, path } = resolveUses(uses, own, repositories);
  if (tree.dir === undefined) throw uses.unsupported("the rehearsed repository's own actions");

  for (const name of ['action.yml', 'action.yaml']) {
    const file = posix.join(path, name);
    const content = tree.read(file);
    if (content !== undefined) return readAction(parseAction(tree.label(file), content), resolve(tree.dir, path));
  }
  throw uses.error(`There is no action.yml at ${tree.label(path)}. Check the path.`);
}

function readAction(action: Field, dir: string): Action {
  const runs = action.require('runs');
  const using = runs.require('using');
  if (using.text !== 'node24') throw using.unsupported(`actions that use \`${using.text}\`, only \`node24\``);
  runs.allowOnly(['using', 'main']);
  const inputs = action.get('inputs');
  inputs?.checkExpressions();
  return { main: resolve(dir, runs.require('main').text), inputs };
}
