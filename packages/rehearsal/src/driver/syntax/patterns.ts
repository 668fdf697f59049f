const PIECES = /\*\*\/|\*\*|\\.|\[(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[a-zA-Z\d])+\]|./gs;
const WILDCARDS: Readonly<Record<string, string>> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' };

/** Applies a branch, tag or path filter. The last pattern that fits decides, and one that starts with `!` says no. */
export function matchesFilter(patterns: readonly string[], name: string): boolean {
  const last = patterns.findLast((pattern) => toRegExp(pattern.replace(/^!/, '')).test(name));
  return last !== undefined && !last.startsWith('!');
}

/** These are not globs: `?` and `+` apply to the character before them, as in a regular expression. */
function toRegExp(pattern: string): RegExp {
  let source = '';
  let repeatable = false;
  for (const piece of pattern.match(PIECES) ?? []) {
    const special: string | undefined = repeatable && '?+'.includes(piece) ? piece : WILDCARDS[piece];
    source += special ?? oneCharacter(piece);
    repeatable = special === undefined;
  }
  return new RegExp(`^${source}$`, 's');
}

function oneCharacter(piece: string): string {
  const isRange = piece.length > 2;
  return isRange ? piece : piece.slice(-1).replace(/\W/, '\\$&');
}
