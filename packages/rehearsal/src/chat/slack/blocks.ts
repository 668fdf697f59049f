/** The blocks that hold text. Any other is refused, since the stand-in could not tell whom it pings. */
import { z } from 'zod';
import { pingsIn, shownLink, shownText, unescaped } from './markup.ts';

const MAX_BLOCKS = 50;

const plainText = (most: number): z.ZodType<{ type: 'plain_text'; text: string }> =>
  z.strictObject({ type: z.literal('plain_text'), text: z.string().min(1).max(most), emoji: z.boolean().optional() });
const anyText = z.union([
  plainText(3000),
  z.strictObject({ type: z.literal('mrkdwn'), text: z.string().min(1).max(3000), verbatim: z.boolean().optional() }),
]);

const style = z.partialRecord(z.enum(['bold', 'italic', 'strike', 'code']), z.boolean()).optional();
const inline = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), text: z.string().min(1), style }),
  z.strictObject({ type: z.literal('link'), url: z.url().max(3000), text: z.string().optional(), style }),
  z.strictObject({ type: z.literal('emoji'), name: z.string() }),
  z.strictObject({ type: z.literal('user'), user_id: z.string(), style }),
  z.strictObject({ type: z.literal('usergroup'), usergroup_id: z.string(), style }),
  z.strictObject({ type: z.literal('broadcast'), range: z.enum(['here', 'channel', 'everyone']) }),
]);
const paragraph = z.strictObject({
  type: z.enum(['rich_text_section', 'rich_text_preformatted', 'rich_text_quote']),
  elements: z.array(inline).min(1),
});

const block_id = z.string().max(255).optional();
export const blocksSchema = z
  .array(
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('section'), block_id, text: anyText, expand: z.boolean().optional() }),
      z.strictObject({ type: z.literal('header'), block_id, text: plainText(150) }),
      z.strictObject({ type: z.literal('context'), block_id, elements: z.array(anyText).min(1).max(10) }),
      z.strictObject({ type: z.literal('divider'), block_id }),
      z.strictObject({ type: z.literal('rich_text'), block_id, elements: z.array(paragraph).min(1) }),
    ]),
  )
  .max(MAX_BLOCKS);

type Block = z.infer<typeof blocksSchema>[number];
type Leaf = z.infer<typeof anyText> | z.infer<typeof inline>;

export function readBlocks(blocks: Block[], names: ReadonlyMap<string, string>): { shown: string; pinged: string[] } {
  const lines = blocks.flatMap(linesOf);
  return {
    shown: lines.map((line) => line.map((leaf) => shownLeaf(leaf, names)).join('')).join('\n'),
    pinged: lines.flat().flatMap(pingsOf),
  };
}

function linesOf(block: Block): Leaf[][] {
  if (block.type === 'divider') return [];
  if (block.type === 'rich_text') return block.elements.map(({ elements }) => elements);
  return block.type === 'context' ? [block.elements] : [[block.text]];
}

function shownLeaf(leaf: Leaf, names: ReadonlyMap<string, string>): string {
  if (leaf.type === 'mrkdwn') return shownText(leaf.text, names);
  if (leaf.type === 'plain_text') return unescaped(leaf.text);
  if (leaf.type === 'text') return leaf.text;
  if (leaf.type === 'link') return shownLink(leaf.url, leaf.text);
  return leaf.type === 'emoji' ? `:${leaf.name}:` : `@${pingsOf(leaf).map((id) => names.get(id) ?? id)}`;
}

function pingsOf(leaf: Leaf): string[] {
  if (leaf.type === 'mrkdwn') return pingsIn(leaf.text, !leaf.verbatim);
  if (leaf.type === 'user') return [leaf.user_id];
  if (leaf.type === 'usergroup') return [leaf.usergroup_id];
  return leaf.type === 'broadcast' ? [leaf.range] : [];
}
