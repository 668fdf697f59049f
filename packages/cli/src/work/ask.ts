import { startOf, UserError } from '@slipway/core';
import { findSecrets } from '@slipway/workspace';

/** GitHub's limits. */
const LONGEST_TITLE = 256;
const LONGEST_ASK = 65_536;
const TOO_LONG = 'The ask is longer than an issue can be. Keep it to 65,536 characters.';

export async function readAsk(input: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    if (size > 4 * LONGEST_ASK) throw new UserError(TOO_LONG);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  // Windows PowerShell saves text as UTF-16.
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

export async function issueFor(typed: string): Promise<{ title: string; body: string }> {
  const ask = typed.replaceAll(/\r\n?/g, '\n').trim();
  if (ask === '') throw new UserError('There is no ask. Say what to do, as in: slipway work "Add a dark theme"');
  if (ask.length > LONGEST_ASK) throw new UserError(TOO_LONG);

  const [secret] = await findSecrets(ask, '.npmrc');
  if (secret) {
    const line = ask.slice(0, secret.start).split('\n').length;
    throw new UserError(
      `Line ${line} of the ask holds a secret (${secret.kind}), which the issue would show. Take it out, then try again.`,
    );
  }

  const [first = ''] = ask.split('\n', 1);
  const title = first.replace(/^#+\s+(?=\S)/, '').trim();
  if (title.length > LONGEST_TITLE) return { title: startOf(title, LONGEST_TITLE), body: ask };
  return { title, body: ask.slice(first.length).replace(/^\s*\n/, '') };
}
