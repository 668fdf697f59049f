/** The building blocks of what Slipway writes on GitHub. */

/** GitHub refuses a comment, a pull request or a check of more than 65,535 characters. */
const MAX_PAGE = 60_000;
const CUT = '_Some of this did not fit. The log of the run has all of it._';

export type Block = string | false | null | undefined;

export function blocks(...parts: Block[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Leaves out whole blocks to stay within the limit, since a cut inside one could leave its text unescaped. */
export function page(...parts: Block[]): string {
  const kept: string[] = [];
  let bytes = 0;
  let cut = false;
  for (const part of parts) {
    if (!part) continue;
    const size = Buffer.byteLength(part) + 2;
    if (bytes + size > MAX_PAGE) {
      cut = true;
      continue;
    }
    kept.push(part);
    bytes += size;
  }
  return blocks(...kept, cut && CUT);
}

export function bullets(lines: readonly string[], limit = 50): string {
  const rest = lines.length > limit ? [`and ${lines.length - limit} more`] : [];
  return [...lines.slice(0, limit), ...rest].map((line) => `- ${line}`).join('\n');
}

/** Nothing if there are no lines. */
export function headedList(heading: string, lines: readonly string[]): Block {
  return lines.length > 0 && blocks(heading, bullets(lines));
}

/** A bar would end its cell even inside a code span. */
export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll(/\\?\|/g, '\\|')).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(row).join('\n');
}

export function folded(summary: string, content: string): string {
  return `<details><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}

export function mark(passed: boolean): string {
  return passed ? '✅' : '❌';
}
