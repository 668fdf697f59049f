import { gzipSync } from 'node:zlib';

/** The CLI passes a command as one argument, which Linux limits to 128 KiB, and its quoting can grow it fivefold. */
const MAX_PLAIN_BYTES = 20_000;
const PIECE_LENGTH = 100_000;
/** The CLI refuses a command with one of these. */
const CONTROL_CHARACTER = /[^\P{Cc}\t\n]/u;
const FILE = '"${TMPDIR:-/tmp}/scripted-run"';

/**
 * The calls to the shell tool that run `script`; the last one gives its output.
 * A script that the tool cannot take as it is goes to a file in pieces first.
 */
export function commandsFor(script: string | undefined): string[] {
  if (!script?.trim()) return [];
  if (Buffer.byteLength(script) <= MAX_PLAIN_BYTES && !CONTROL_CHARACTER.test(script)) return [script];

  const packed = gzipSync(script).toString('base64');
  const commands: string[] = [];
  for (let start = 0; start < packed.length; start += PIECE_LENGTH) {
    commands.push(`echo ${packed.slice(start, start + PIECE_LENGTH)} ${start === 0 ? '>' : '>>'} ${FILE}`);
  }
  return [...commands, `eval "$(tr -d '\\n' < ${FILE} | base64 -d | gzip -d)"`];
}
