import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { type Html, html } from '@slipway/core';

const COMMAND = /^##\[(group|endgroup|error|warning|notice|command|debug)\](.*)$/s;

interface Section {
  /** Missing for the lines between groups. */
  title?: string;
  lines: { kind: string; text: string }[];
}

/** A job's log with its groups folded. One of more than `limit` bytes loses its middle. */
export function logView(file: string, limit: number): Html {
  const { start, end } = readEnds(file, limit);
  const rest = end !== undefined && [
    html`<p class="cut">The middle of this log is left out. All of it is in ${file}</p>`,
    sectionsOf(end).map(sectionView),
  ];
  return html`<div class="log">${sectionsOf(start).map(sectionView)}${rest}</div>`;
}

function readEnds(file: string, limit: number): { start: string; end?: string } {
  const handle = openSync(file, 'r');
  const read = (position: number, length: number): string => {
    const bytes = Buffer.alloc(length);
    return bytes.toString('utf8', 0, readSync(handle, bytes, { position }));
  };
  try {
    const { size } = fstatSync(handle);
    const half = Math.floor(limit / 2);
    return size <= limit ? { start: read(0, size) } : { start: read(0, half), end: read(size - half, half) };
  } finally {
    closeSync(handle);
  }
}

/** As on GitHub, groups do not nest: one that starts ends the one before. */
function sectionsOf(log: string): Section[] {
  const sections: Section[] = [{ lines: [] }];
  for (const line of stripVTControlCharacters(log).trimEnd().split(/\r?\n/)) {
    const [, kind = '', text = line] = COMMAND.exec(line) ?? [];
    if (kind === 'group') sections.push({ title: text, lines: [] });
    else if (kind === 'endgroup') sections.push({ lines: [] });
    else sections.at(-1)?.lines.push({ kind, text });
  }
  return sections;
}

function sectionView({ title, lines }: Section): Html {
  const shown = lines.map(({ kind, text }) => (kind ? html`<span class="${kind}">${text}</span>\n` : `${text}\n`));
  const body = lines.length > 0 && html`<pre>${shown}</pre>`;
  if (title === undefined) return html`${body}`;
  const open = lines.some(({ kind }) => kind === 'error') && html` open`;
  return html`<details${open}><summary>${title}</summary>${body}</details>`;
}
