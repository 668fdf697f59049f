import { resolve } from 'node:path';

const NAMED = /\$([\w:-]+)/g;
const LINKED = /\[\$[\w:-]+\]\s*\(([^)]{1,4096})\)/g;

/**
 * Codex has no switch for all skills, and adds to a prompt each one that it mentions as `$name` or `[$any](path)`. This
 * is the value for `skills.config` that turns off whatever a prompt could be taken to mention.
 */
export function mentionedSkillsOff(prompt: string, workspace: string): string {
  const found = (pattern: RegExp): string[] => [...prompt.matchAll(pattern)].map(([, text = '']) => text);
  const names = found(NAMED).map((name) => `name="${name}"`);
  const paths = found(LINKED)
    .map((link) => resolve(workspace, link.trim().replace(/^skill:\/\//, '')))
    .map((path) => `path=${JSON.stringify(path.toWellFormed()).replaceAll('\x7f', '\\u007f')}`);
  return `[${[...new Set([...names, ...paths])].map((skill) => `{${skill},enabled=false}`).join()}]`;
}
