import { UserError } from '@slipway/core';
import { checkWalls, type WallCheck } from './check/index.ts';
import { startSandbox } from './sandbox.ts';
import type { Sandbox, SandboxOptions } from './types.ts';

let macChecks: Promise<WallCheck[]> | undefined;

/** Opens a sandbox and proves that it starts. The process stays alive until the sandbox is closed. */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  if (process.platform === 'darwin') await requireWalls();
  return await startSandbox(options);
}

/** Apple does not document the rules of its sandbox, and may change them in any release. */
async function requireWalls(): Promise<void> {
  macChecks ??= checkWalls();
  const failed = (await macChecks).filter(({ passed }) => !passed);
  if (failed.length === 0) return;
  const lines = failed.map(({ text }) => `- ${text}`);
  const remedy = 'Use another version of macOS or a Linux runner, and report these lines to Slipway.';
  throw new UserError(['The sandbox failed its check on this Mac, so nothing was run.', ...lines, remedy].join('\n'));
}
