import type { Config } from '../config/config.ts';
import type { Hold } from '../task/record.ts';
import { bytes } from '../text/amounts.ts';
import { listed } from '../text/lists.ts';
import type { Change } from './change.ts';
import { fold, matcher } from './paths.ts';

const RULE_FILES = [
  '.github',
  '**/CODEOWNERS',
  '**/{AGENT,AGENTS,CLAUDE,GEMINI}{,.*}.md',
  '**/.{agents,claude,codex,opencode,cursor,gemini,windsurf,continue,roo,kiro,junie}',
  '**/.{cursorrules,windsurfrules,clinerules,roorules,aider*,mcp.json,claude.json}',
  '**/opencode.json{,c}',
];

const isWorkflow = matcher(['.github/workflows']);

/** `GITHUB_TOKEN` cannot push these, and they would run with the repository's secrets if it could. */
export function workflowFilesIn(change: Change): string[] {
  return change.files.map(({ path }) => path).filter(isWorkflow);
}

export function ruleFilesIn(change: Change, config: Config): string[] {
  const isRule = matcher([...RULE_FILES, ...config.rules]);
  const commands = config.staging ? [config.staging.deploy, config.staging.health] : [];
  const named = new Set([...change.instructions, ...commands.flatMap(pathsNamedBy)].map(fold));
  return change.files.map(({ path }) => path).filter((path) => isRule(path) || named.has(fold(path)));
}

/** Why this change waits for a person however green it is, if it does. */
export function ruleHold(change: Change, config: Config): Hold | null {
  const hold = (message: string): Hold => ({ reason: 'rule-change', message });
  const workflows = workflowFilesIn(change);
  if (workflows.length > 0) {
    return hold(
      `The change touches workflow files, which Slipway's token may not push: ${listed(workflows)}. Fetch the work, read it and push it yourself.`,
    );
  }
  const rules = ruleFilesIn(change, config);
  if (rules.length > 0) {
    return hold(
      `The change touches files that set the rules: ${listed(rules)}. Read it, and merge the pull request yourself if you agree.`,
    );
  }
  if (change.bytes > config.merge.maxSize) {
    const sizes = `The patch is ${bytes(change.bytes)}, over the limit of ${bytes(config.merge.maxSize)} (\`merge.maxSize\`).`;
    return hold(`${sizes} Read it and merge the pull request yourself, or raise the limit.`);
  }
  return null;
}

/** Every word of a command that could be a path, from the root and from each folder that it changes to. */
function pathsNamedBy(command: string): string[] {
  const quotedTexts = [...command.matchAll(/"([^"]*)"|'([^']*)'/g)].map((match) => match[1] ?? match[2] ?? '');
  const words = [...quotedTexts, ...command.split(/[\s"'`;&|<>()=,:@]+/)].map(fromRoot);
  const folders = [
    ...command.matchAll(/(?:\bcd|\bpushd|-C|--(?:prefix|cwd|dir|directory|chdir))[\s=]+["']?([^\s"';&|)]+)/g),
  ];
  return [...words, ...folders.flatMap(([, folder = '']) => words.map((word) => `${fromRoot(folder)}/${word}`))];
}

function fromRoot(word: string): string {
  return word.replace(/^(\$\{?\w+\}?\/|\.{0,2}\/)+/, '').replace(/\/$/, '');
}
