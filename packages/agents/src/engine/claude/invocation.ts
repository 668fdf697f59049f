import type { Invocation, Request } from '../engine.ts';

const MINUTE_MS = 60_000;

/** The lists leave out the web, sub-agents and schedulers. The sandbox is the wall, so a writer is asked nothing. */
const ACCESS = {
  read: ['--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk'],
  write: ['--tools', 'Read,Grep,Glob,Edit,Write,Bash', '--permission-mode', 'bypassPermissions'],
};

/** Hooks, settings, skills, instructions and MCP servers would come from the change under test. */
const NOTHING_FROM_THE_REPOSITORY = ['--setting-sources', '', '--strict-mcp-config', '--disable-slash-commands'];

/** Partial messages are the sign of life while the model writes a long reply. */
const STREAMING = [
  ...['--print', '--verbose', '--include-partial-messages'],
  ...['--input-format', 'stream-json', '--output-format', 'stream-json'],
];

const SETTINGS = {
  // As root, the CLI asks to be told this before it will skip its own permission checks.
  IS_SANDBOX: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  // Slipway makes the commits and the pull request.
  CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: '1',
  // With these, a run could go on after its result and print another.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
  // The CLI only guesses a prompt's length in tokens. Whether it fits is for the provider to say.
  CLAUDE_CODE_BLOCKING_LIMIT_OVERRIDE: '100000000',
  BASH_DEFAULT_TIMEOUT_MS: String(15 * MINUTE_MS),
  BASH_MAX_TIMEOUT_MS: String(60 * MINUTE_MS),
};

export function invocation(request: Request): Invocation {
  const argv = [
    request.executable,
    ...STREAMING,
    ...NOTHING_FROM_THE_REPOSITORY,
    ...ACCESS[request.access],
    `--model=${request.model}`,
    ...(request.effort ? [`--effort=${request.effort}`] : []),
    `--append-system-prompt-file=${request.systemFile}`,
    `--json-schema=${JSON.stringify(request.schema)}`,
    ...(request.conversation ? [`--resume=${request.conversation}`] : []),
  ];
  const env = {
    ...SETTINGS,
    ANTHROPIC_BASE_URL: request.proxy.url,
    // A subscription serves only requests that the CLI has made as its subscriber.
    [request.provider.auth === 'oauth' ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY']: request.proxy.key,
    ...(request.provider.compatible && { CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: '1' }),
    CLAUDE_CONFIG_DIR: request.state,
    // Its default is /tmp, which a Mac's sandbox closes.
    CLAUDE_CODE_TMPDIR: request.state,
  };
  const images = request.images.map(({ type, content }) => ({
    type: 'image',
    source: { type: 'base64', media_type: `image/${type === 'jpg' ? 'jpeg' : type}`, data: content.toString('base64') },
  }));
  const content = images.length > 0 ? [...images, { type: 'text', text: request.prompt }] : request.prompt;
  // Without `client_composed`, a leading "/" is a command to the CLI and "@path" attaches a file.
  const message = { type: 'user', client_composed: true, message: { role: 'user', content } };
  return { argv, env, stdin: `${JSON.stringify(message)}\n` };
}
