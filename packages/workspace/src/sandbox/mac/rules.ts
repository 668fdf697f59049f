import { dirname } from 'node:path';
import { UserError } from '@slipway/core';
import type { Walls } from '../walls.ts';

const ALWAYS = [
  // `(deny default)` leaves other processes' environments readable. It takes both of these denials, by name.
  '(deny sysctl-read (sysctl-name-prefix "kern.procargs"))',
  '(deny process-info*)',
  '(deny process-info-pidinfo)',
  '(allow process-info* process-info-pidinfo (target same-sandbox))',
  // The keychain.
  '(deny mach-lookup (global-name "com.apple.SecurityServer") (global-name "com.apple.securityd.xpc"))',
  '(allow file-write* (literal "/dev/null") (literal "/dev/stdout") (literal "/dev/stderr") (subpath "/dev/fd"))',
  // For an app under test and its clients. The runtime's `allowLocalBinding` would open UDP as well.
  '(allow network-bind network-inbound (local tcp "localhost:*"))',
  '(allow network-outbound (remote tcp "localhost:*"))',
];

/** How Chromium's processes find each other. */
const BROWSER = '(allow mach-register mach-lookup (global-name-regex #"[.]MachPortRendezvousServer[.][0-9]+$"))';

/** The Seatbelt rules that follow the runtime's own. */
export function ownRules(walls: Walls, closedPorts: readonly number[]): string[] {
  return [
    ...ALWAYS,
    ...(walls.unixSockets ? [BROWSER] : []),
    ...closedPorts.map((port) => `(deny network-outbound (remote tcp "localhost:${port}"))`),
    ...locks(walls.readOnly),
  ];
}

/** Written here since the runtime reads `[id].test.ts` as a pattern. A wildcard does not undo a rule that names its operation. */
function locks(paths: readonly string[]): string[] {
  const folders = new Set(paths.flatMap(foldersAbove));
  return [
    ...paths.map((path) => `(deny file-write* file-write-create file-write-unlink file-link (subpath ${text(path)}))`),
    ...[...folders].map((folder) => `(deny file-write-create file-write-unlink (literal ${text(folder)}))`),
  ];
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === '/' ? [] : [folder, ...foldersAbove(folder)];
}

function text(path: string): string {
  // JSON's escapes for these are not Seatbelt's, and the rule would miss its file.
  if (/\p{Cc}/u.test(path)) {
    throw new UserError(
      `On a Mac the sandbox cannot lock ${JSON.stringify(path)}. Rename it without control characters.`,
    );
  }
  return JSON.stringify(path);
}
