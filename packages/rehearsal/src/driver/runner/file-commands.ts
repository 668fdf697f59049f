import { mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@slipway/core';
import type { Values } from '../types.ts';

const MAX_MEBIBYTES = { GITHUB_OUTPUT: 8, GITHUB_ENV: 8, GITHUB_PATH: 1, GITHUB_STEP_SUMMARY: 1 };
type Variable = keyof typeof MAX_MEBIBYTES;

/** The files through which one step speaks to the runner. */
export class CommandFiles {
  readonly dir: string;
  /** The variables that name them. */
  readonly env: Values;

  constructor(parent: string) {
    this.dir = mkdtempSync(join(parent, '_step'));
    this.env = Object.fromEntries(Object.keys(MAX_MEBIBYTES).map((name) => [name, join(this.dir, name)]));
    for (const file of Object.values(this.env)) writeFileSync(file, '');
  }

  read(variable: Variable): string {
    const file = join(this.dir, variable);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return '';
    if (stats.size > MAX_MEBIBYTES[variable] * 2 ** 20) {
      throw new UserError(`${variable} is over ${MAX_MEBIBYTES[variable]} MiB, so it was left out. Write less to it.`);
    }
    return readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  }
}

/** Reads `name=value` lines and `name<<DELIMITER` blocks. */
export function parseAssignments(text: string, variable: Variable): Map<string, string> {
  const values = new Map<string, string>();
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line) continue;
    const [, name, operator, rest = ''] = /^(.*?)(=|<<)(.*)$/s.exec(line) ?? [];
    if (!name || (operator === '<<' && !rest)) {
      throw new UserError(`Line ${at + 1} of ${variable} is neither \`name=value\` nor \`name<<DELIMITER\`.`);
    }
    if (operator === '=') {
      values.set(name, rest);
      continue;
    }
    const end = lines.indexOf(rest, at + 1);
    if (end === -1) throw new UserError(`The block that begins on line ${at + 1} of ${variable} never ends.`);
    values.set(name, lines.slice(at + 1, end).join('\n'));
    at = end;
  }
  return values;
}
