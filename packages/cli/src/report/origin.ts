import type { Source } from '@slipway/core';

/** Where a task came from, if nobody labelled an issue for it. */
export function originOf(source: Source | null | undefined): string | undefined {
  if (!source) return undefined;
  if (source.kind === 'manual') return 'From a manual run';
  return `From ${source.kind === 'alarm' ? 'an alarm' : 'a chat'} (${source.via})`;
}
