import { bashArguments } from './command.ts';

/** The runtime starts its network relay in the background, and a quick command would get there first. */
const AWAIT_NETWORK = 'until (: </dev/tcp/localhost/3128) 2>/dev/null; do command -p sleep 0.01; done';

/** The runtime leaves root able to change the kernel's settings, and with the rights to undo a mount of ours. */
const DISARM_ROOT = [
  'command -p mount --bind -o ro,nosuid,nodev,noexec /proc/sys /proc/sys',
  'set -- "$(command -pv setpriv)" --bounding-set=-all --inh-caps=-all --',
];

/**
 * The script that starts a command from inside the walls. Its variables are set here so that they appear on no
 * command line, and so that `PATH`, `BASH_ENV` or `LD_PRELOAD` cannot steer the programs that put the walls up.
 */
export function launchScript(command: string, cwd: string, env: Readonly<Record<string, string>>): string {
  return [
    'set -e',
    AWAIT_NETWORK,
    ...(process.geteuid?.() === 0 ? DISARM_ROOT : []),
    `cd ${quote(cwd)}`,
    'unset OLDPWD',
    ...Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`),
    `exec "$@" ${bashArguments(command).map(quote).join(' ')}`,
  ].join('\n');
}

export function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
