// node file-tools.ts <workspace> <ripgrep>. All that a reading Codex can do: an MCP server on standard input and output.
// It is copied into the sandbox and runs there, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const MAX_TEXT = 36_000;
const MAX_COLUMNS = 2000;
const SEARCH_TIMEOUT_MS = 50_000;
const PICTURES: Record<string, string> = { png: 'png', jpg: 'jpeg', jpeg: 'jpeg', gif: 'gif', webp: 'webp' };

const [workspace, ripgrep] = process.argv.slice(2) as [string, string];

type Input = Record<string, unknown>;
type Content = { type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string };

const path = { type: 'string', description: "From the repository's root." };
const glob = { type: 'string', description: 'Only the files that match, such as **/*.ts.' };

const TOOLS = [
  {
    name: 'read',
    description: 'Reads a text file, with line numbers, or shows a picture.',
    inputSchema: {
      type: 'object',
      properties: { path, from: { type: 'integer', description: 'The first line.' } },
      required: ['path'],
    },
    run: read,
  },
  {
    name: 'search',
    description: 'Finds the lines that match a regular expression.',
    inputSchema: { type: 'object', properties: { pattern: { type: 'string' }, path, glob }, required: ['pattern'] },
    run: (input: Input): Content => find(['--line-number', '--with-filename', `--regexp=${input.pattern}`], input),
  },
  {
    name: 'list',
    description: 'Lists the files in a folder and below it.',
    inputSchema: { type: 'object', properties: { path, glob } },
    run: (input: Input): Content => find(['--files'], input),
  },
];

function read(input: Input): Content {
  const file = inside(input.path);
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error('That is not a file. Use `list` for a folder.');
  if (stats.size > MAX_FILE_BYTES) throw new Error(`That file is over ${MAX_FILE_BYTES} bytes. Use \`search\`.`);
  const picture = PICTURES[extname(file).slice(1).toLowerCase()];
  if (picture) return { type: 'image', data: readFileSync(file, 'base64'), mimeType: `image/${picture}` };

  const from = Math.max(1, Number(input.from) || 1);
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .slice(from - 1);
  const numbered = lines.map((line, index) => `${from + index}\t${line}`);
  return limited(numbered.join('\n'), 'Read on with `from`.');
}

function find(query: string[], input: Input): Content {
  const globs = [...(input.glob ? [`--glob=${input.glob}`] : []), '--glob=!.git'];
  const options = ['--no-config', '--hidden', '--sort=path', `--max-columns=${MAX_COLUMNS}`, ...globs];
  const folder = `.${inside(input.path ?? '.').slice(workspace.length)}`;
  const { stdout, stderr, status, error } = spawnSync(ripgrep, [...options, ...query, '--', folder], {
    cwd: workspace,
    encoding: 'utf8',
    timeout: SEARCH_TIMEOUT_MS,
  });
  if (stdout) return limited(stdout, 'Ask for less.');
  if (status !== 1) throw error ?? new Error(stderr);
  return { type: 'text', text: 'Nothing was found.' };
}

function inside(given: unknown): string {
  const real = realpathSync(resolve(workspace, String(given)));
  if (real !== workspace && !real.startsWith(`${workspace}/`)) throw new Error('That is outside the repository.');
  return real;
}

function limited(text: string, remedy: string): Content {
  if (text.length <= MAX_TEXT) return { type: 'text', text };
  return { type: 'text', text: `${text.slice(0, MAX_TEXT).toWellFormed()}\n[Cut here. ${remedy}]` };
}

function call(name: string, input: Input): object {
  try {
    const tool = TOOLS.find((known) => known.name === name);
    if (!tool) throw new Error(`There is no tool named ${name}.`);
    return { content: [tool.run(input)] };
  } catch (error) {
    return { content: [{ type: 'text', text: String(error) }], isError: true };
  }
}

function replyTo(method: string, params: { protocolVersion: string; name: string; arguments?: Input }): object {
  switch (method) {
    case 'initialize': {
      const serverInfo = { name: 'files', version: '1' };
      return { result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } };
    }
    case 'tools/list':
      return { result: { tools: TOOLS.map((tool) => ({ ...tool, annotations: { readOnlyHint: true } })) } };
    case 'tools/call':
      return { result: call(params.name, params.arguments ?? {}) };
    default:
      return { error: { code: -32_601, message: `There is no method named ${method}.` } };
  }
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...replyTo(method, params) })}\n`);
});
