import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const ACTIONS = join(import.meta.dirname, '../actions');
const MARKER = '<!-- `npm run docs` writes the rest from action.yml. -->';

interface Field {
  description: string;
  required?: boolean;
  default?: string;
}

interface Manifest {
  inputs?: Record<string, Field>;
  outputs?: Record<string, Field>;
}

export function actionFolders(): string[] {
  return globSync('*/action.yml', { cwd: ACTIONS }).map((path) => join(ACTIONS, path, '..'));
}

/** The action's README as it should be: its own words, then fresh tables. */
export function readmeOf(folder: string): string {
  const [words = ''] = readFileSync(join(folder, 'README.md'), 'utf8').split(MARKER);
  const { inputs = {}, outputs = {} }: Manifest = parse(readFileSync(join(folder, 'action.yml'), 'utf8'));
  const inputRows = Object.entries(inputs).map(([name, input]) => [code(name), input.description, fallbackOf(input)]);
  const outputRows = Object.entries(outputs).map(([name, output]) => [code(name), output.description]);
  const parts = [
    words.trimEnd(),
    MARKER,
    ...section('Inputs', ['Name', 'Meaning', 'Default'], inputRows),
    ...section('Outputs', ['Name', 'Meaning'], outputRows),
  ];
  return `${parts.join('\n\n')}\n`;
}

function fallbackOf(input: Field): string {
  if (input.default !== undefined) return code(input.default);
  return input.required ? 'Required' : 'None';
}

function section(title: string, head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const cell = (text: string): string => text.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  return [`## ${title}`, lines.join('\n')];
}

function code(text: string): string {
  return `\`${text}\``;
}
