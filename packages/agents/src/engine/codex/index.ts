import type { Engine } from '../engine.ts';
import { files, invocation } from './invocation.ts';
import { CodexReader } from './output.ts';

export const codex: Engine = {
  title: 'Codex',
  takesSchema: false,
  showsLife: false,
  files,
  invocation,
  reader: (): CodexReader => new CodexReader(),
};
