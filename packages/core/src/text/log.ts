const TERMINAL_SEQUENCE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;?]{0,40}[ -/]?[@-~]`, 'g');
const CONTROL = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Unix line ends, and nothing that moves a terminal's cursor or reorders a line. */
export function withoutControls(text: string): string {
  return text
    .replaceAll(TERMINAL_SEQUENCE, '')
    .replaceAll(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replaceAll(CONTROL, '');
}

/**
 * Untrusted text for a job's log or a terminal. The runner obeys `::name::` after any blank at the start of a line,
 * and `##[name]` anywhere. It may pass over invisible characters as it looks, so the break is a visible one.
 */
export function logText(text: string): string {
  return withoutControls(text)
    .replaceAll(/\p{Cf}(?<![\p{L}\p{M}\p{Extended_Pictographic}\p{Emoji_Modifier}][\u200c\u200d])/gu, '')
    .replaceAll(/#\p{DI}*#\p{DI}*\[/gu, '## [')
    .replaceAll(/^((?:[^\S\n]|\p{DI})*:)\p{DI}*:/gmu, '$1 :');
}

/** A path or a name on one line, quoted if it holds anything odd. */
export function quoted(name: string): string {
  if (!/[\p{Cc}\u2028\u2029]/u.test(name)) return name;
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(name).replaceAll(/[\p{Cc}\u2028\u2029]/gu, escaped);
}
