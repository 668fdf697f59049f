/** Which of a repository's own workflows GitHub will start for a pull request. */

/** A workflow's `on.pull_request`. */
export interface PullTrigger {
  path: string;
  types?: readonly string[];
  branches?: readonly string[];
  'branches-ignore'?: readonly string[];
  paths?: readonly string[];
  'paths-ignore'?: readonly string[];
}

export interface PullEvent {
  action: 'opened' | 'synchronize';
  base: string;
  paths: readonly string[];
}

export function isDue(trigger: PullTrigger, { action, base, paths }: PullEvent): boolean {
  if (trigger.types && !trigger.types.includes(action)) return false;
  if (trigger.branches && !filter(trigger.branches)(base)) return false;
  if (trigger['branches-ignore'] && filter(trigger['branches-ignore'])(base)) return false;
  if (trigger.paths && !paths.some(filter(trigger.paths))) return false;
  return !(trigger['paths-ignore'] && paths.every(filter(trigger['paths-ignore'])));
}

/** The last pattern that matches decides, and one that begins with `!` says no. */
function filter(patterns: readonly string[]): (name: string) => boolean {
  const rules = patterns.map((pattern) => ({
    allows: !pattern.startsWith('!'),
    regex: regexOf(pattern.replace(/^!/, '')),
  }));
  return (name) => rules.findLast(({ regex }) => regex.test(name))?.allows ?? false;
}

const WILDCARDS: Record<string, string> = { '**/': '(?:.*/)?', '**': '(?:.*)', '*': '(?:[^/]*)' };

/** GitHub's patterns are not globs: `**` works inside a name, and `?` and `+` repeat the character before them. */
function regexOf(pattern: string): RegExp {
  const literal = (text: string): string => text.replace(/^\\(?=.)/, '').replace(/\W/, '\\$&');
  const source = pattern.replaceAll(
    /(\*\*\/|\*\*|\*|\[[a-z\d-]+\]|\\.|.)([?+]?)/gis,
    (_, atom: string, repeat: string) => (WILDCARDS[atom] ?? (/^\[.+\]$/.test(atom) ? atom : literal(atom))) + repeat,
  );
  return new RegExp(`^${source}$`, 's');
}
