import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { planPage } from '@slipway/core';
import { crowdedPlan, SAMPLE_ISSUE, samplePlan } from '../../core/test/support/sample-plan.ts';

const AWKWARD = `${'שלום'.repeat(20)} ${'long'.repeat(60)} <img src=x>`;

test.use({ viewport: { width: 360, height: 740 } });

test("a plan's page fits a phone, prints whole and needs nothing beyond itself", async ({ page }, info) => {
  const noise: string[] = [];
  page.on('request', (request) => noise.push(request.url()));
  page.on('console', (message) => noise.push(message.text()));
  async function open(name: string, markup: string): Promise<string> {
    writeFileSync(info.outputPath(name), markup);
    const address = pathToFileURL(info.outputPath(name)).href;
    await page.goto(address);
    return address;
  }
  async function unfoldedWidth(): Promise<number> {
    await page.evaluate('for (const fold of document.querySelectorAll("details")) fold.open = true');
    return page.evaluate('document.documentElement.scrollWidth');
  }

  const crowded = await open('crowded.html', planPage({ ...SAMPLE_ISSUE, title: AWKWARD, plan: crowdedPlan(AWKWARD) }));
  expect(await unfoldedWidth()).toBe(360);

  const sample = await open('sample.html', planPage({ ...SAMPLE_ISSUE, plan: samplePlan() }));
  const warning = page.getByText('This task deletes stored data.');
  await expect(warning).toBeHidden();
  await page.getByText('Deletes data', { exact: true }).click();
  await expect(warning).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.engineers').innerText()).toContain('POST /api/bookings');
  await page.emulateMedia({ media: 'screen', colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(15, 19, 24)');
  expect(await unfoldedWidth()).toBe(360);

  expect(noise).toEqual([crowded, sample]);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Content Security Policy/);
});
