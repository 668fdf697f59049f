import type { Engine } from '../engine.ts';
import { invocation } from './invocation.ts';
import { ClaudeReader } from './output.ts';

export const claude: Engine = {
  title: 'Claude Code',
  invocation,
  reader: (): ClaudeReader => new ClaudeReader(),
};
