import type { Engine } from '../engine.ts';
import { invocation } from './invocation.ts';
import { ClaudeReader } from './output.ts';
import { pin } from './pin.ts';

export const claude: Engine = {
  title: 'Claude Code',
  pin,
  invocation,
  reader: (): ClaudeReader => new ClaudeReader(),
};
