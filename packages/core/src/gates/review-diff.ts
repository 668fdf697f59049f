/** What the reviewer is given of a change. A file that it was not given cannot be approved. */
import { bytes } from '../text/amounts.ts';

/** About 120,000 tokens, which leaves a model room to read around the change and to think. */
export const MAX_REVIEW_DIFF = 400_000;
const MEDIA = /\.(png|jpe?g|gif|webp|avif|heic|ico|icns|pdf|woff2?|[ot]tf|mp[34]|m4a|wav|ogg|webm|mov)$/i;

export interface FilePatch {
  path: string;
  /** Null when it is too large to load. */
  text: string | null;
}

/** Takes the smallest files first, so that one generated giant does not push out the source. */
export function fitForReview(patches: readonly FilePatch[]): { diff: string; unread: string[] } {
  const files = patches.map((patch) => ({ path: patch.path, text: readable(patch) }));
  const size = ({ text }: FilePatch): number => text?.length ?? MAX_REVIEW_DIFF + 1;
  const fitting = new Set<FilePatch>();
  let used = 0;
  for (const file of files.toSorted((a, b) => size(a) - size(b))) {
    used += size(file);
    if (used <= MAX_REVIEW_DIFF) fitting.add(file);
  }
  return {
    diff: files.flatMap((file) => (fitting.has(file) ? file.text : [])).join(''),
    unread: files.filter((file) => !fitting.has(file)).map(({ path }) => path),
  };
}

/** GitHub refuses a whole review for one comment on a line that the diff does not show. */
export function showsLine({ text }: FilePatch, line: number): boolean {
  const hunks = [...(text ?? '').matchAll(/(?<=\n)@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/g)];
  return (
    !text?.includes('\0') &&
    hunks.some(([, start, length = 1]) => line >= Number(start) && line < Number(start) + Number(length))
  );
}

/** Only a binary file with a media name is summed up. Any other is shown, and so are the characters that could hide code. */
function readable({ path, text }: FilePatch): string | null {
  if (text === null) return null;
  if (MEDIA.test(path) && text.includes('\0'))
    return `${text.slice(0, text.indexOf('\n@@'))}\n(a binary file of about ${bytes(text.length)})\n`;
  const hidden = /[^\P{Cc}\n\t\r]|\r(?!\n)|[\u2028\u2029]|(?!\u200c|\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;
  return text.replaceAll(hidden, (character) => `<U+${character.codePointAt(0)?.toString(16).padStart(4, '0')}>`);
}
