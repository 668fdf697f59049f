import { bashArguments } from './command.ts';

/**
 * The script that starts a command from inside the walls. Its variables are set here so that they appear on no
 * command line, and so that `PATH`, `BASH_ENV` or `LD_PRELOAD` cannot steer the programs that put the walls up.
 * `prelude` may set the script's arguments to a program through which the command starts.
 */
export function launchScript(
  prelude: readonly string[],
  command: string,
  cwd: string,
  env: Readonly<Record<string, string>>,
): string {
  return [
    'set -e',
    ...prelude,
    `cd ${quote(cwd)}`,
    'unset OLDPWD',
    ...Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`),
    `exec "$@" ${bashArguments(command).map(quote).join(' ')}`,
  ].join('\n');
}

export function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
