import type { Api, EngineName } from '@slipway/core';
import type { Turn } from '../../../../rehearsal/src/model/index.ts';

type Call = NonNullable<Turn['calls']>[number];

/** One way to run an engine, with the calls that a model makes to its own tools. */
export interface Kind {
  name: string;
  on: { engine: EngineName; api: Api; model: string };
  /** What the provider is told when the config says `max`. */
  maxEffort: string;
  read(path: string): Call;
  search(pattern: string): Call;
  list(glob: string): Call;
  /** Turns the 1 in `src/cart.js` into a 2, and adds `new/file.js`. */
  edits: Call[];
  write(path: string): Call;
}

const patch = (...lines: string[]) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const EDITS = patch(
  ...['*** Update File: src/cart.js', '@@', '-const needle = 1;', '+const needle = 2;'],
  ...['*** Add File: new/file.js', '+new'],
);

const claude: Kind = {
  name: 'Claude Code',
  on: { engine: 'claude', api: 'messages', model: 'claude-sonnet-5-6' },
  maxEffort: 'max',
  read: (file_path) => ({ tool: 'Read', input: { file_path } }),
  search: (pattern) => ({ tool: 'Grep', input: { pattern } }),
  list: (pattern) => ({ tool: 'Glob', input: { pattern } }),
  edits: [
    { tool: 'Read', input: { file_path: 'src/cart.js' } },
    { tool: 'Edit', input: { file_path: 'src/cart.js', old_string: '1', new_string: '2' } },
    { tool: 'Write', input: { file_path: 'new/file.js', content: 'new\n' } },
  ],
  write: (file_path) => ({ tool: 'Write', input: { file_path, content: 'made' } }),
};

/** Its current models reach every tool through a script. */
const script = (tool: string, input: unknown): Call => ({
  tool: 'exec',
  input: `text(await tools.${tool}(${JSON.stringify(input)}))`,
});

const codex: Kind = {
  name: 'Codex',
  on: { engine: 'codex', api: 'responses', model: 'gpt-6.2-sol' },
  maxEffort: 'xhigh',
  read: (path) => ({ tool: 'read', namespace: 'mcp__files', input: { path } }),
  search: (pattern) => script('mcp__files__search', { pattern }),
  list: (glob) => script('mcp__files__list', { glob }),
  edits: [script('apply_patch', EDITS)],
  write: (path) => script('apply_patch', patch(`*** Add File: ${path}`, '+made')),
};

const opencode: Kind = {
  name: 'OpenCode',
  on: { engine: 'opencode', api: 'chat', model: 'local/coder:30b' },
  maxEffort: 'high',
  read: (filePath) => ({ tool: 'read', input: { filePath } }),
  search: (pattern) => ({ tool: 'grep', input: { pattern } }),
  list: (pattern) => ({ tool: 'glob', input: { pattern } }),
  edits: [
    { tool: 'read', input: { filePath: 'src/cart.js' } },
    { tool: 'edit', input: { filePath: 'src/cart.js', oldString: '1', newString: '2' } },
    { tool: 'write', input: { filePath: 'new/file.js', content: 'new\n' } },
  ],
  write: (filePath) => ({ tool: 'write', input: { filePath, content: 'made' } }),
};

export const ENGINES = [claude, codex, opencode];

export const ENGINES_AND_APIS: Kind[] = [
  ...ENGINES,
  { ...opencode, name: 'OpenCode with Messages', on: { ...claude.on, engine: 'opencode' }, maxEffort: 'max' },
  {
    ...opencode,
    name: 'OpenCode with Responses',
    on: { ...codex.on, engine: 'opencode' },
    maxEffort: 'xhigh',
    edits: [{ tool: 'apply_patch', input: { patchText: EDITS } }],
  },
];
