import type { Relink } from './markdown.ts';

/** Turns links to the stand-in's pages into links to the same things in the report. */
export function relinkFrom(server: string): Relink {
  return (href) => {
    if (!href.startsWith(`${server}/`)) return href;
    const [, kind, number] = /\/(issues|pull|runs)\/(\d+)/.exec(href) ?? [];
    return number && `#${kind === 'runs' ? 'run' : 'thread'}-${number}`;
  };
}
