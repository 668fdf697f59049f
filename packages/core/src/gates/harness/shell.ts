/** Reads shell text just far enough to tell what it starts. Nothing is expanded or run. */
import { posix } from 'node:path';

const TOKEN = /#.*|[;&|()`\n]|(?:"[^"]*"|'[^']*'|[^\s;&|()`"'<>])+/g;
const WRAPPER =
  /^(\w+=.*|-.*|\d+s?|[!{]|if|then|else|do|env|exec|time|timeout|sudo|xvfb-run|npx|bunx|cross-env|dotenv|c8|nyc|uv|poetry|pipenv|bundle|run)$/s;
const INTERPRETER = /^(node|tsx|ts-node|vite-node|zx|bun|deno|(ba|da|z)?sh|source|python[\d.]*|ruby|perl|php|pwsh)$/;
const LOADS =
  /^(-[rcp]|--(import|require|preload|(experimental-)?loader|(test-)?reporters?|config(-file)?|project|rcfile|env-file.*|setup.*|(test-)?global-?setup|ignore-path))$/i;

/** The words of each simple command, without their quotes. */
export function simpleCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of script.replaceAll(/\\\r?\n/g, ' ').matchAll(TOKEN)) {
    if (/^[#;&|()`\n]/.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  }
  return commands.filter((words) => words.length > 0);
}

export function programOf(words: readonly string[]): string {
  return words.find((word) => !WRAPPER.test(word)) ?? '';
}

/** The values that follow one of these flags, after a space or an equals sign. */
export function valuesOf(flag: RegExp, words: readonly string[]): string[] {
  const pieces = words.flatMap((word) => word.replace(/^NODE_OPTIONS=/, '').split('='));
  return pieces.filter((_, index) => flag.test(pieces[index - 1] ?? ''));
}

/** These run a folder as a program. To other commands, as in `cp -r src`, a folder is only data. */
export function runsFolders(words: readonly string[]): boolean {
  return programOf(words) === 'go' || words.some((word) => INTERPRETER.test(posix.basename(word)));
}

/** The files that one command executes or loads, as opposed to those that it only reads. */
export function executedBy(words: readonly string[]): string[] {
  const program = programOf(words);
  const at = words.findIndex((word) => INTERPRETER.test(posix.basename(word)) || (word === '.' && program === '.'));
  const own = program.includes('/') ? [program] : [];
  if (program === 'go' && words.includes('run')) return goProgram(words.slice(words.indexOf('run') + 1));
  if (at < 0) return [...own, ...valuesOf(LOADS, words)];

  const rest = words.slice(at + 1);
  // To an interpreter, `-c` asks for a syntax check or gives the code itself.
  const loaded = valuesOf(LOADS, rest[0] === '-c' ? words.slice(0, at) : words);
  const operands = rest.filter((word) => !word.startsWith('-') && !loaded.includes(word));
  const script = operands.find((word) => /[./]/.test(word)) ?? operands[0];
  const leading = script === undefined ? rest : rest.slice(0, rest.indexOf(script) + 1);
  const [module] = valuesOf(/^-m$/, leading);
  if (module) return [...own, ...loaded, ...pythonProgram(module.split('.'))];
  const onlyReads =
    leading.some((word) => /^(--check|--test|-[cn])$/.test(word)) ||
    (/^(test|check|lint|fmt|build)$/.test(rest[0] ?? '') && /bun|deno/.test(program));
  return [...own, ...loaded, ...(onlyReads || script === undefined ? [] : [script])];
}

/** Files, or else a package's folder. */
function goProgram(words: readonly string[]): string[] {
  const files = words.filter((word) => word.endsWith('.go'));
  return files.length > 0 ? files : words.filter((word) => /^\.(\/|$)/.test(word)).slice(0, 1);
}

/** Python runs each package on the way to a module. */
function pythonProgram(parts: readonly string[]): string[] {
  const packages = parts.slice(1).map((_, index) => `${parts.slice(0, index + 1).join('/')}/__init__.py`);
  return [...packages, parts.join('/'), `${parts.join('/')}/__main__.py`];
}

/** The recipes of those targets of a Makefile or justfile and of what they need; without a target, of the first. */
export function recipesFor(wanted: readonly string[], source: string): string[] {
  const rules = source.split(/\n(?=[^\s#])/).flatMap((block) => {
    const [, targets, needs = '', body = ''] = /^(\w[^:=\n]*):(?!=)(.*)([\s\S]*)/.exec(block) ?? [];
    return targets ? [{ targets: targets.trim().split(/\s+/), needs: needs.split(/\s+/), body }] : [];
  });
  const chosen = rules.filter(({ targets }) => targets.some((target) => wanted.includes(target)));
  const reached = new Set(chosen.length > 0 ? chosen : rules.slice(0, 1));
  for (const { needs } of reached)
    for (const rule of rules) if (rule.targets.some((target) => needs.includes(target))) reached.add(rule);
  return [...reached].map(({ body }) => body.replaceAll(/^[ \t]+[@+-]*/gm, '').replaceAll('$(MAKE)', 'make'));
}
