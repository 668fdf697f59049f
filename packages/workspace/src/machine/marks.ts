/** Labels can lie, so a self-hosted machine remembers which side's jobs it has run. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JobKind } from '@slipway/core';

const AGENTS = { file: 'agents', jobs: 'agent or proof jobs' };
const CONTROL = { file: 'control', jobs: 'control or deploy jobs' };

export function isTrusted(kind: JobKind): boolean {
  return kind === 'control' || kind === 'deploy';
}

/** The sandbox sees the tool cache read-only. Runners with a cache each can name one folder for their machine. */
export function marksFolder(toolCache: string): string {
  return process.env.SLIPWAY_MARKS || join(toolCache, 'slipway-marks');
}

/**
 * Says why this job must not run here. If it may, and `willRun`, this leaves its mark. `isShared` is asked only if the
 * other side has been here, and is told whether both have.
 */
export async function leaveMark(
  kind: JobKind,
  folder: string,
  isShared: (already: boolean) => Promise<boolean>,
  willRun = true,
): Promise<string[]> {
  const [own, other] = isTrusted(kind) ? [CONTROL, AGENTS] : [AGENTS, CONTROL];
  const [ownMark, otherMark] = [join(folder, own.file), join(folder, other.file)];
  const mark = (): void => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(ownMark, `This machine has run Slipway's ${own.jobs}.\n`);
  };
  const isFirst = willRun && !existsSync(ownMark);
  // Before the look, so that two jobs that start together cannot both miss the other.
  if (isFirst) mark();
  if (!existsSync(otherMark)) return [];

  // A job that is turned away must not shut out those that belong here.
  if (isFirst) rmSync(ownMark, { force: true });
  if (await isShared(willRun && !isFirst)) {
    if (isFirst) mark();
    return [];
  }
  return [
    `This machine has run ${other.jobs}, and ${own.jobs} must not share it. Give them different runners, under ` +
      `\`runners\` in the config, or accept the risk with \`runners.shared: true\`. If the machine has been wiped ` +
      `for another use, delete ${otherMark}.`,
  ];
}
