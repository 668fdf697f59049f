import { listed, matcher, type Refusal } from '@slipway/core';
import {
  changesBetween,
  type EntryChange,
  findSecrets,
  type Git,
  overlay,
  REDACTED,
  type StageJob,
  withContent,
  writeBlob,
} from '@slipway/workspace';

/**
 * The gate on secrets. Returns the changes with each new secret cut out, so that no commit ever holds one. What the
 * changed files held on the base is not new, and the mark that a cut leaves is refused like the secret was.
 */
export async function withoutSecrets(
  { git, config, task }: StageJob,
  changes: readonly EntryChange[],
): Promise<{ changes: EntryChange[]; refusal: Refusal | null }> {
  const { base } = task.work;
  const isAllowed = matcher(config.secrets.allow);
  const cleaned = new Map<EntryChange, string>();
  const places: string[] = [];
  let before: string[] | undefined;

  for await (const [file, content] of withContent(
    git,
    changes.filter(({ path }) => !isAllowed(path)),
  )) {
    // One character for each byte, so that all else in the file stays as it is.
    const text = content.toString('latin1');
    const found = await findSecrets(text, file.path);
    if (found.length === 0 && !text.includes(REDACTED)) continue;

    before ??= await textsBefore(git, base, changes);
    const isNew = (value: string): boolean => !before?.some((old) => old.includes(value));
    const fresh = found.filter(({ value }) => isNew(value));
    const kept = [...fresh, { start: text.length }].map(({ start }, at) => text.slice(fresh[at - 1]?.end ?? 0, start));
    const redacted = kept.join(REDACTED);
    if (fresh.length > 0) cleaned.set(file, await writeBlob(git, Buffer.from(redacted, 'latin1')));
    const at = redacted.split('\n').findIndex((line) => line.includes(REDACTED) && (fresh.length > 0 || isNew(line)));
    if (at >= 0) places.push(`${file.path}:${at + 1}`);
  }

  const why = `What looks like a secret was found at ${listed(places)}, and \`${REDACTED}\` stands in its place. Take that out, and read such values from the environment. If one was real, revoke it. Files with made-up ones can be listed under \`secrets.allow\`.`;
  return {
    changes: changes.map((file) => ({ ...file, id: cleaned.get(file) ?? file.id })),
    refusal: places.length > 0 ? { gate: 'secrets', why, log: '' } : null,
  };
}

/** What the changed files held on the base, read in the same way as they are scanned. */
async function textsBefore(git: Git, base: string, changes: readonly EntryChange[]): Promise<string[]> {
  const originals = await changesBetween(git, await overlay(git, base, changes), base);
  return Array.fromAsync(withContent(git, originals), ([, content]) => content.toString('latin1'));
}
