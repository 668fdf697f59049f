import type { Engine } from '../engine.ts';
import { invocation } from './invocation.ts';
import { ClaudeReader } from './output.ts';

export const claude: Engine = {
  title: 'Claude Code',
  takesSchema: true,
  showsLife: true,
  invocation,
  reader: (): ClaudeReader => new ClaudeReader(),
};
