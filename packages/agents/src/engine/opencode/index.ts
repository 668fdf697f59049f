import type { Engine } from '../engine.ts';
import { files, invocation } from './invocation.ts';
import { OpenCodeReader } from './output.ts';

export const opencode: Engine = {
  title: 'OpenCode',
  takesSchema: false,
  showsLife: false,
  files,
  invocation,
  reader: (): OpenCodeReader => new OpenCodeReader(),
};
