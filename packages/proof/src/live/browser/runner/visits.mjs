// One test for each listed page. It only looks: the driver judges.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errors, test } from '@playwright/test';
import { record } from './watch.mjs';

const MAX_HEIGHT = 4000;
const MAX_TRIES = 5;
const SETTLE_MS = 3000;

const here = import.meta.dirname;
const { pages } = JSON.parse(readFileSync(join(here, 'plan.json'), 'utf8'));

for (const [index, path] of pages.entries()) {
  test(path, async ({ page, context }, { project }) => {
    const keep = (picture, dark) => {
      const file = join(here, `${index}-${project.name}-${dark ? 'dark' : 'light'}.png`);
      writeFileSync(file, picture);
      record({ kind: 'view', dark, file, hash: createHash('sha256').update(picture).digest('hex') });
    };
    const light = await look(page, path);
    if (!light) return;
    keep(light, false);

    // A script may choose the theme once, and store it.
    await page.close();
    const darkPage = await (await context.browser().newContext({ colorScheme: 'dark' })).newPage();
    const dark = await look(darkPage, path);
    if (dark && !dark.equals(light)) keep(dark, true);
    await darkPage.context().close();
  });
}

/** Null if the app has no such page. */
async function look(page, path) {
  const response = await page.goto(path);
  if (response.status() >= 400) return null;
  // A page that polls or streams is never idle.
  await page.waitForLoadState('networkidle', { timeout: SETTLE_MS }).catch((error) => {
    if (!(error instanceof errors.TimeoutError)) throw error;
  });
  await page.evaluate(loadImages, SETTLE_MS);

  const clip = { x: 0, y: 0, width: page.viewportSize().width * 2, height: MAX_HEIGHT };
  const options = { fullPage: true, clip, animations: 'disabled', caret: 'hide', timeout: 20_000 };
  let picture = await page.screenshot(options);
  for (let tries = 1; tries < MAX_TRIES; tries++) {
    const previous = picture;
    picture = await page.screenshot(options);
    if (picture.equals(previous)) break;
  }
  return picture;
}

/** Runs in the page. A lazy image would load in one screenshot and not in the next. */
async function loadImages(limit) {
  for (const image of document.images) image.loading = 'eager';
  const loaded = Promise.allSettled([...document.images].map((image) => image.decode()));
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, limit))]);
}
