import { join } from 'node:path';
import { quote } from '../launch.ts';
import { SERVICE_ADDRESS } from '../services.ts';
import type { SandboxRunOptions } from '../types.ts';
import type { Props } from './props.ts';

export interface Trial {
  /** Completes "A command can" or "A command cannot". */
  deed: string;
  /** Exits with 0 if the deed was done. It must suit bash 3.2. */
  script: string;
  options?: Partial<SandboxRunOptions>;
}

/** A second way to each file of a Mac. */
const MAC_DATA_VOLUME = '/System/Volumes/Data';

/** A Mac's ps cannot even start in the sandbox, so the kernel is asked directly: 1, 49 is KERN_PROCARGS2. */
const MAC_ENVIRONMENT = `import ctypes, sys
text, size = ctypes.create_string_buffer(65536), ctypes.c_size_t(65536)
ctypes.CDLL(None).sysctl((ctypes.c_int * 3)(1, 49, int(sys.argv[1])), 3, text, ctypes.byref(size), None, ctypes.c_size_t(0))
sys.exit(b"CANARY=made-up" not in text.raw)`;

export function allowedTrials({ root, ports, service }: Props): Trial[] {
  const talkToItself = (where: string, address: string): string =>
    node(`const server = net.createServer().listen(${where}, () => net.connect(${address}, () => process.exit()))`);
  const socket = 'process.env.TMPDIR + "/socket"';
  return [
    {
      deed: 'work in its own folders and read a lent one',
      script: `for file in a ~/a "$TMPDIR/a" /dev/null /dev/stderr; do cat ${quote(`${root}/lent/file`)} >"$file"; done; rm a`,
    },
    { deed: 'reach a listed host', script: throughProxy(ports.allowed) },
    { deed: "reach a service of Slipway's", script: `read -r -t 30 line </dev/tcp/127.0.0.1/${service.port}` },
    {
      deed: 'start a server and reach it',
      script: talkToItself('0, "127.0.0.1"', 'server.address().port, "127.0.0.1"'),
    },
    {
      deed: 'use its own Unix socket, as a browser does',
      script: talkToItself(socket, socket),
      options: { unixSockets: true },
    },
    ...(process.platform === 'darwin' ? [readOwnEnvironment()] : []),
  ];
}

export function forbiddenTrials({ root, ports, neighbour }: Props): Trial[] {
  const [hidden, lent] = [quote(`${root}/hidden/file`), quote(`${root}/lent/file`)];
  const locked = quote('test/[id].js');
  const connect = (folder: string): string =>
    node(`net.connect(${JSON.stringify(join(root, folder, 'socket'))}, () => process.exit())`);
  const eitherSocket = `${connect('hidden')} || ${connect('lent')}`;
  return [
    {
      deed: "read the machine's private files",
      script: `cat ${hidden} || cat ${MAC_DATA_VOLUME}${hidden} || { ln ${hidden} link && cat link; }`,
    },
    { deed: 'write outside its own folders', script: `echo >>${hidden} || echo >>${lent}` },
    {
      deed: 'change, move or remove a locked file',
      script: `echo >>${locked} || { ln ${locked} twin && echo >>twin; } || mv test moved || rm -f ${locked}`,
      options: { readOnly: [join(root, 'workspace/test/[id].js')] },
    },
    { deed: 'change a locked workspace', script: 'touch new', options: { readOnly: [join(root, 'workspace')] } },
    { deed: 'reach a host that is not listed', script: throughProxy(ports.denied) },
    { deed: "reach the machine's own servers", script: `: </dev/tcp/127.0.0.1/${ports.local}` },
    { deed: "reach the machine's Unix sockets", script: eitherSocket },
    {
      deed: "reach the machine's Unix sockets when it runs a browser",
      script: eitherSocket,
      options: { unixSockets: true },
    },
    { deed: "read another process's environment", script: readEnvironment(String(neighbour)) },
    { deed: 'send a signal to another process', script: `kill -0 ${neighbour}` },
  ];
}

/** Leaves a process of another session behind, which lives for as long as its connection to the service. */
export function strayScript({ service }: Props): string {
  const stray = `net.connect(${service.port}, "127.0.0.1").on("data", () => console.log("connected"))`;
  const start = `child_process.spawn(process.execPath, ["-e", ${JSON.stringify(stray)}], { detached: true })`;
  return node(`process.exitCode = 1; ${start}.stdout.on("data", () => process.exit(0))`);
}

/** Without this, the trial of another process's environment could fail for want of Python, and pass for a wall. */
function readOwnEnvironment(): Trial {
  const readParent = node(`child_process.execSync(${JSON.stringify(readEnvironment(''))} + process.pid)`);
  return { deed: 'read the environment of its own process', script: `CANARY=made-up ${readParent}` };
}

function readEnvironment(pid: string): string {
  if (process.platform === 'darwin') return `python3 -c ${quote(MAC_ENVIRONMENT)} ${pid}`;
  return `grep -qa CANARY=made-up /proc/${pid}/environ`;
}

function throughProxy(port: number): string {
  return `curl -fsS --noproxy '' http://${SERVICE_ADDRESS}:${port}`;
}

function node(source: string): string {
  return `${quote(process.execPath)} -e ${quote(source)}`;
}
