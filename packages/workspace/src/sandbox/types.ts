export interface RunOptions {
  /** Added to the allow-listed environment. */
  env?: Readonly<Record<string, string>>;
  stdin?: string;
  timeoutMs: number;
  /** Ends a command that prints nothing for this long. */
  idleMs?: number;
  signal?: AbortSignal;
  /** When the job is cancelled, the command is asked to end and not killed, so that it can remove what it has made. */
  cleansUp?: boolean;
  /** Gets whole lines of up to 16 Mi characters. If it throws, the command is ended and the call rejects. */
  onLine?: (line: string, stream: 'stdout' | 'stderr') => void;
}

export interface RunResult {
  ended: 'exit' | 'timeout' | 'idle' | 'aborted';
  /** Null when the command was ended, by us or by a signal. The sandbox reports a signal as 128 plus its number. */
  exitCode: number | null;
  /** The end of stdout and stderr together. */
  tail: string;
}

export interface SandboxRunOptions extends RunOptions {
  /**
   * Absolute paths inside the workspace that this command cannot change. The workspace itself may be one.
   * Each must exist. A symbolic link is not locked.
   */
  readOnly?: readonly string[];
  /** Folders outside the workspace that this command alone can read. */
  readable?: readonly string[];
  /** Folders outside the workspace that this command alone can read and write. */
  writable?: readonly string[];
  /** `host:port` pairs that this command alone can reach, beside the sandbox's own hosts. */
  hosts?: readonly string[];
  /** For a browser, which cannot run without them. Sockets that the machine has when the command starts stay out of reach. */
  unixSockets?: boolean;
}

export interface SandboxOptions {
  /**
   * The folder in which commands start. They can write to all of it, `.git` included, so git outside the sandbox must
   * never use that `.git`: its settings and hooks can run programs.
   */
  workspace: string;
  /** An empty folder outside the workspace, for the sandbox's HOME and TMPDIR. */
  scratch: string;
  /** The hosts that every command can reach. */
  hosts: readonly string[];
  /** Variables that every command gets. */
  env?: Readonly<Record<string, string>>;
  /**
   * Servers of Slipway's own, listening on `SERVICE_ADDRESS`, which every command can reach by plain TCP at 127.0.0.1 on
   * the same port. It is for clients that know nothing of proxies, such as a database's.
   */
  servicePorts?: readonly number[];
}

/** Runs shell commands, one at a time, behind the walls. No process outlives its command. */
export interface Sandbox {
  readonly workspace: string;
  /** The real path of the commands' HOME. */
  readonly home: string;
  run(command: string, options: SandboxRunOptions): Promise<RunResult>;
  close(): Promise<void>;
}
