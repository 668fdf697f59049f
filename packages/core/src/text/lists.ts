import { startOf } from './clip.ts';
import { quoted } from './log.ts';

const SHOWN = 20;

/** A path, name or command inside a plain-text message. */
export function named(name: string): string {
  return `\`${startOf(quoted(name), 200).replaceAll('`', "'")}\``;
}

export function listed(names: readonly string[], show: (name: string) => string = named): string {
  const shown = names
    .slice(0, SHOWN)
    .map((name) => show(name))
    .join(', ');
  return names.length > SHOWN ? `${shown} and ${names.length - SHOWN} more` : shown;
}
