import { posix } from 'node:path';
import { UserError } from '@slipway/core';
import type { Git } from './git.ts';
import { type Entry, LINK_MODE, readText } from './trees.ts';

const INSTRUCTION_FILE = /(^|\/)(AGENTS|CLAUDE)\.md$/i;
const IMPORT = /(?<=^|\s)@([^\s`]+?)[.,;:)]*(?=\s|$)/g;
const MAX_FILES = 500;

export interface Instruction {
  path: string;
  text: string;
}

/**
 * A commit's AGENTS.md and CLAUDE.md files at any depth, outermost first, and the files that they link to or import
 * with `@path`. A link reads as an import of its target.
 */
export async function readInstructions(git: Git, files: readonly Entry[]): Promise<Instruction[]> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const depth = ({ path }: Entry): number => path.split('/').length;
  const wanted = new Set(files.filter(({ path }) => INSTRUCTION_FILE.test(path)).sort((a, b) => depth(a) - depth(b)));

  const instructions: Instruction[] = [];
  // A set's loop also visits what is added to it on the way.
  for (const { path, id, mode } of wanted) {
    if (wanted.size > MAX_FILES)
      throw new UserError(`There are over ${MAX_FILES} files of agent instructions. Merge or remove some.`);
    const content = (await readText(git, id)) ?? '';
    const text = mode === LINK_MODE ? `@${content}` : content.replaceAll('\r\n', '\n').trim();
    instructions.push({ path, text });
    for (const target of mode === LINK_MODE ? [posix.join(posix.dirname(path), content)] : importsOf({ path, text })) {
      const imported = byPath.get(target);
      if (imported) wanted.add(imported);
    }
  }
  return instructions;
}

/** The paths that a file imports, whether or not they exist. */
export function importsOf({ path, text }: Instruction): string[] {
  return [...text.matchAll(IMPORT)].map(([, name = '']) => posix.join(posix.dirname(path), name));
}
