import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type ProofPart, proofSchema } from '@slipway/core';
import { onTestFinished } from 'vitest';
import { proveApp } from '../../../src/live/app/index.ts';
import type { AppProving, Tree } from '../../../src/live/types.ts';

export type Files = Record<string, string>;

/** A server that runs `handler` for each request, and then answers "ok" unless the handler returned. */
export function app(handler = '', atBoot = ''): Files {
  const serve = `require('node:http').createServer((req, res) => { ${handler}; res.end('ok'); })`;
  return { 'app.cjs': `${atBoot}; const server = ${serve}.listen(process.env.PORT);` };
}

export async function folder(cleanUp = onTestFinished) {
  const dir = await mkdtemp(join(tmpdir(), 'slipway-app-'));
  cleanUp(() => rm(dir, { recursive: true, force: true }));
  return dir;
}

async function tree(dir: string, files: Files): Promise<Tree> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), text);
  }
  return { dir, env: { PATH: `${dirname(process.execPath)}:${process.env.PATH}`, HOME: dirname(dir) } };
}

export async function proving(sides: { before?: Files; after: Files }, proof: object = {}, cleanUp = onTestFinished) {
  const root = await folder(cleanUp);
  await mkdir(join(root, 'scratch'));
  const printed: string[] = [];
  const booted: string[] = [];
  const given: AppProving = {
    before: sides.before ? await tree(join(root, 'before'), sides.before) : null,
    after: await tree(join(root, 'after'), sides.after),
    scratch: join(root, 'scratch'),
    print: (line) => printed.push(line),
    proof: proofSchema.parse({ start: 'node app.cjs', ...proof }),
    task: { requests: [], pages: [] },
    browserDriver: null,
    freshData: async ({ dir }) => {
      booted.push(dir.slice(root.length + 1));
      return { env: { DATA: 'fresh' } };
    },
  };
  return { ...given, printed, booted };
}

/** Leaves out the least time for which an app is watched. */
export function proveBriefly(given: AppProving) {
  return proveApp(given, 0);
}

export function failures(part: ProofPart | undefined) {
  return part?.lines.filter(({ passed }) => !passed).map(({ text }) => text);
}
