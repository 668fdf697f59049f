import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { folderWith } from '../fixtures.ts';
import { allows, readProfile } from './seatbelt.ts';

/** `env` stands in for sandbox-exec, which it starts by a full path. It keeps the profile, and puts up no wall. */
const ENV = `#!/bin/bash
while [[ $1 =~ ^[A-Za-z_]+= ]]; do export "$1"; shift; done
[[ $# = 6 && "$1 $2 $4 $5" = '/usr/bin/sandbox-exec -p /bin/bash -c' ]] || { echo 'Usage: sandbox-exec' >&2; exit 64; }
printf %s "$3" >"\${0%/*}/profile"
exec "\${@:4}"`;

const NETSTAT = `#!/bin/bash
[[ $* = '-an -p tcp' ]] || exit 64
echo 'Active Internet connections (including servers)'
echo 'Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)    '
echo 'tcp46      0      0  *.7000                 *.*                    LISTEN     '
echo 'tcp6       0      0  ::1.7001               *.*                    LISTEN     '
echo 'tcp4       0      0  127.0.0.1.7002         127.0.0.1.7000         ESTABLISHED'
for port in $(sed -n 's/.*:\\(....\\) 00000000:0000 0A.*/\\1/p' /proc/net/tcp); do
  printf 'tcp4       0      0  %-22s *.*                    LISTEN     \\n' 127.0.0.1.$((16#$port))
done`;

const PS = `#!/bin/bash
[[ $* = '-xEww -o pid=,command=' ]] || exit 64
echo '    1 /sbin/launchd'
for file in $(grep -las SLIPWAY_COMMAND /proc/[0-9]*/environ); do
  printf '%5d program %s\\n' "\${file//[^0-9]/}" "$(tr '\\0\\n' '  ' 2>/dev/null <$file)"
done`;

/** Puts a Mac's programs on PATH. Returns a reader of the latest command's profile. */
export function standInForMac(others: Record<string, string> = {}) {
  const bin = folderWith({ env: ENV, netstat: NETSTAT, ps: PS, ...others });
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
  return () => {
    const rules = readProfile(readFileSync(join(bin, 'profile'), 'utf8'));
    return (operation: string, target: string) => allows(rules, operation, target);
  };
}
