/** The live proof, as Markdown. */
import type { Proof } from '../task/evidence.ts';
import { count } from '../text/amounts.ts';
import { code, phrase } from '../text/outgoing.ts';
import { type Block, blocks, bullets, folded, mark } from './page.ts';

const VIEWS_OPEN = 2;

export const PROOF_NAMES: Record<Proof['kind'], string> = {
  server: 'The running app',
  browser: 'In the browser',
  database: 'The migrations',
  ios: 'In the iOS simulator',
};

export function proofBlocks(proofs: readonly Proof[]): Block[] {
  return proofs.map(({ kind, area, lines }) => {
    // What failed comes first, so that a long list cannot push it out.
    const sorted = lines.toSorted((a, b) => Number(a.passed) - Number(b.passed));
    const heading = `**${PROOF_NAMES[kind]}**${area === null ? '' : ` (${code(area)})`}`;
    return `${heading}\n\n${bullets(
      sorted.map(({ passed, text }) => `${mark(passed)} ${phrase(text)}`),
      20,
    )}`;
  });
}

/** Each view that changed, side by side. */
export function shotBlocks(proofs: readonly Proof[], urlOf: (picture: string) => string): Block[] {
  const cell = (side: string, picture: string | null): string =>
    picture ? `![${side}](${urlOf(picture)})` : '_Not there_';
  const tables = proofs
    .flatMap(({ shots }) => shots)
    .map(
      ({ title, before, after }) =>
        `**${phrase(title)}**\n\n| Before | After |\n| --- | --- |\n| ${cell('Before', before)} | ${cell('After', after)} |`,
    );
  // More than these would push the rest of the evidence out of sight.
  const more = tables.splice(VIEWS_OPEN);
  return tables.length > 0
    ? ['### What it looks like', ...tables, more.length > 0 && folded(count(more.length, 'more view'), blocks(...more))]
    : [];
}
