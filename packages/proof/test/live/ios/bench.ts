import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { IosConfig, ProofPart } from '@slipway/core';
import type { TestContext } from 'vitest';
import { installMac, type MacOptions, writeIosProject } from './mac.ts';

type Files = Parameters<typeof writeIosProject>[1];

export interface Scene {
  mac?: MacOptions;
  before?: Files | null;
  after?: Files;
  ios?: Partial<IosConfig>;
  screens?: string[];
}

export function bench({ onTestFinished }: TestContext, scene: Scene = {}) {
  const dir = mkdtempSync(join(tmpdir(), "slipway ios's "));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const bin = installMac(join(dir, 'mac'), scene.mac);
  const tree = (name: string, files: Files) => {
    writeIosProject(join(dir, name), files);
    return { dir: join(dir, name), env: { PATH: `${bin}:/usr/bin:/bin` } };
  };
  mkdirSync(join(dir, 'scratch'));
  const proving = {
    before: scene.before ? tree('before', scene.before) : null,
    after: tree('after', scene.after),
    scratch: join(dir, 'scratch'),
    ios: { project: 'Notes.xcodeproj', scheme: 'Notes', screens: [], timeout: 150_000, ...scene.ios },
    screens: scene.screens ?? [],
    label: 'task #7',
    print: () => undefined,
  };
  return { bin, proving };
}

export function failures({ lines }: Pick<ProofPart, 'lines'>) {
  return lines.filter(({ passed }) => !passed).map(({ text }) => text);
}
