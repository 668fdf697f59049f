import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { app, type Files, proveBriefly, proving } from '../app/apps.ts';

/** The node_modules folder of this repository's own Playwright, which is the pinned one. */
export const driver = join(realpathSync(createRequire(import.meta.url).resolve('@playwright/test')), '../../..');

const HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="/icon.svg">';

/** Serves these pages. `/status/500` answers 500, `/drop` hangs up, `/hang` never answers, and the rest is missing. */
export function site(pages: Record<string, string>): Files {
  return app(`const page = ${JSON.stringify(pages)}[req.url];
    if (page !== undefined) return res.setHeader('content-type', 'text/html').end(${JSON.stringify(HEAD)} + page);
    if (req.url === '/drop') return req.socket.destroy();
    if (req.url === '/hang') return;
    res.statusCode = Number(req.url.split('/status/')[1] ?? 404)`);
}

export async function browse(t: TestContext, sides: { before?: Files; after: Files }, proof: object) {
  const given = await proving(sides, { ready: '/status/200', ...proof }, t.onTestFinished);
  const [server, browser] = await proveBriefly({ ...given, browserDriver: driver });
  return { server, browser, booted: given.booted };
}
