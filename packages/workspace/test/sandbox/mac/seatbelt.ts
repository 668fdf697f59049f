/** A strict reader of Seatbelt profiles, and a model of how one decides. What it does not know, it refuses. */
type Form = string | Form[];

const OPERATIONS = `default process-exec process-fork process-info* process-info-pidinfo signal mach-priv-task-port
  user-preference-read mach-lookup mach-register ipc-posix-shm ipc-posix-sem iokit-open iokit-get-properties system-socket
  sysctl-read sysctl-write distributed-notification-post file-ioctl file-link file-read* file-read-data file-read-metadata
  file-write* file-write-data file-write-create file-write-unlink network-bind network-inbound network-outbound`.split(
  /\s+/,
);
const EXACT = ['literal', 'global-name', 'sysctl-name', 'iokit-registry-entry-class', 'iokit-user-client-class'];
const SYMBOLS = ['target', 'vnode-type', 'socket-domain', 'socket-protocol'];
const MAX_STRING_BYTES = 1023;

export interface Rule {
  allow: boolean;
  operations: string[];
  filters: ((target: string) => boolean)[];
}

export function readProfile(profile: string): Rule[] {
  const [version, ...forms] = parse(profile);
  if (String(version) !== 'version,1') throw new Error('no version specified');
  return forms.map((form) => {
    const [action, ...rest] = form;
    const operations = rest.filter((part) => typeof part === 'string');
    if (action !== 'allow' && action !== 'deny') throw new Error(`unbound variable: ${action}`);
    if (operations.length === 0 || operations.some((name) => !OPERATIONS.includes(name))) {
      throw new Error(`unknown operation in ${form}`);
    }
    const filters = rest.filter((part) => typeof part !== 'string' && part[0] !== 'with').map(readFilter);
    return { allow: action === 'allow', operations, filters };
  });
}

/** The last matching rule wins, but one that names the operation beats any wildcard. */
export function allows(rules: Rule[], operation: string, target: string) {
  const matching = rules.filter(({ filters }) => filters.length === 0 || filters.some((matches) => matches(target)));
  const last = (names: (name: string) => boolean) => matching.findLast(({ operations }) => operations.some(names));
  const rule =
    last((name) => name === operation) ?? last((name) => name.endsWith('*') && operation.startsWith(name.slice(0, -1)));
  // As on a real Mac, `(deny default)` does not cover these.
  return rule?.allow ?? (operation.startsWith('process-info') || target.startsWith('kern.procargs'));
}

function readFilter(form: Form): (target: string) => boolean {
  const [name = '', first = '', second = ''] = form as Form[];
  if (name === 'require-all') {
    const parts = (form.slice(1) as Form[]).map(readFilter);
    return (target) => parts.every((matches) => matches(target));
  }
  if (name === 'local' || name === 'remote')
    return first === 'unix-socket' ? readFilter(second) : address(first, second);
  if (form.length !== 2) throw new Error(`wrong arguments in ${form}`);
  if (SYMBOLS.includes(String(name))) return (target) => target === first;
  const value = text(first);
  if (EXACT.includes(String(name))) return (target) => target === value;
  if (name === 'subpath') return (target) => target === value || target.startsWith(`${value}/`);
  if (name === 'sysctl-name-prefix') return (target) => target.startsWith(value);
  if (name === 'regex' || name === 'global-name-regex') return (target) => new RegExp(value).test(target);
  throw new Error(`unbound variable: ${name}`);
}

/** Matches a target such as `tcp localhost:80`. */
function address(protocol: Form, where: Form) {
  const [, host, port] = /^(localhost|\*):(\d+|\*)$/.exec(text(where)) ?? [];
  if (!host || !['ip', 'tcp', 'udp'].includes(String(protocol))) throw new Error('host must be * or localhost');
  const pattern = `^${protocol === 'ip' ? '*' : protocol} ${host}:${port}$`.replaceAll('*', '.+');
  return (target: string) => new RegExp(pattern).test(target);
}

function text(form: Form): string {
  if (typeof form !== 'string' || !/^#?"/.test(form)) throw new Error(`not a string: ${form}`);
  if (Buffer.byteLength(form) > MAX_STRING_BYTES) throw new Error('string too long');
  return form.startsWith('#') ? form.slice(2, -1) : JSON.parse(form);
}

function parse(profile: string): Form[] {
  const open: Form[][] = [[]];
  for (const [token] of profile.matchAll(/;.*|#"[^"]*"|"(?:[^"\\]|\\["\\])*"|[\w*-]+|\S/g)) {
    if (token === '(') open.push([]);
    else if (token === ')' && open.length > 1) open.at(-2)?.push(open.pop() ?? []);
    else if (/^(#?".*"|[\w*-]+)$/s.test(token)) open.at(-1)?.push(token);
    else if (!token.startsWith(';')) throw new Error(`syntax error at ${token}`);
  }
  if (open.length !== 1) throw new Error('unbalanced parentheses');
  return open[0] ?? [];
}
