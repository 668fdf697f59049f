import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { failures } from '../app/apps.ts';
import { browse, site } from './sites.ts';

const WIDE = '<table class="prices" style="width:600px"><tr><td>Tea</table>';
const THEMED = '<style>:root { color-scheme: light dark }</style>';

describe.concurrent('the browser proof', () => {
  test('shows only the views that changed, and fails only new overflow', async (t) => {
    const restless = `${WIDE}<input autofocus><style>@keyframes spin { to { rotate: 1turn } }</style>
      <h1 style="animation: spin 1s infinite; width: 50px; margin: 50px">Tea</h1><p style="height: 9000px">
      <script>fetch('/status/401'); document.write(location.host)</script>`;
    const before = site({ '/same': restless, '/shop': `${THEMED}Shop` });
    const after = site({ '/same': restless, '/shop': `${THEMED}Shop${WIDE}` });

    const { browser, booted } = await browse(t, { before, after }, { pages: ['/same', '/shop'] });

    t.expect(booted).toEqual(['before', 'after']);
    t.expect(failures(browser)).toEqual([
      'The page `/shop` on a phone is 218 px wider than the screen. The widest element is `table.prices`.',
    ]);
    t.expect(browser?.shots.map(({ title }) => title)).toEqual([
      'The page /shop on a desktop',
      'The page /shop on a phone',
      'The page /shop on a desktop, dark',
      'The page /shop on a phone, dark',
    ]);
    const widthOf = async (file?: string | null) => (await readFile(file ?? '')).readUInt32BE(16);
    t.expect([await widthOf(browser?.shots[1]?.before), await widthOf(browser?.shots[1]?.after)]).toEqual([390, 608]);
  });

  test('fails what goes wrong on a page', async (t) => {
    const after = site({
      '/': `<img src="/logo.png"><img src="http://elsewhere.invalid/a.png"><script>
        fetch('/status/500'); fetch('/api/gone'); fetch('/drop').catch(() => {}); missing()</script>`,
    });

    const { browser } = await browse(t, { after }, { pages: ['/', '/gone'] });

    t.expect(failures(browser)?.sort()).toEqual([
      'The page `/` got 404 for `GET /api/gone`.',
      'The page `/` got 404 for `GET /logo.png`.',
      'The page `/` got 500 for `GET /status/500`.',
      'The page `/` got no answer to `GET /drop`: `net::ERR_EMPTY_RESPONSE`.',
      'The page `/` threw an uncaught error: `ReferenceError: missing is not defined`.',
      'The page `/gone` got 404 for `GET /gone`.',
    ]);
    t.expect(browser?.shots).toMatchObject([{ before: null }, { before: null }]);
  });

  test('passes sound flows in any module format, whatever Playwright the repository has', async (t) => {
    const after = {
      ...site({ '/': `<script>fetch('/hang').catch(() => {})</script><a href="/old">Old</a>`, '/old': WIDE }),
      'playwright.config.js': 'throw new Error("not this config")',
      'node_modules/@playwright/test/index.js': 'throw new Error("not this copy")',
      'flows/esm/package.json': '{ "type": "module" }',
      'flows/esm/shared.ts': `export { test } from '@playwright/test'; export const path: string = '/';`,
      'flows/esm/leave.ts': `import { test, path } from './shared';
        test('leaves', async ({ page }) => { await page.goto(path); await page.click('a'); });`,
      'flows/refused.cjs': `const { test, expect } = require('@playwright/test');
        test('is refused', async ({ page, isMobile }) => {
          await page.goto('/status/403');
          await page.route('/made-up', (route) => route.fulfill({ status: 500 }));
          await page.evaluate(() => Promise.all([fetch('/status/404'), fetch('/made-up')]));
          expect(await page.evaluate('innerWidth')).toBe(isMobile ? 390 : 1280);
        });`,
    };

    const { browser, booted } = await browse(t, { before: after, after }, { flows: ['flows'] });

    t.expect(browser?.lines).toEqual([
      { passed: true, text: 'The flow `leaves` passed on a desktop and a phone.' },
      { passed: true, text: 'The flow `is refused` passed on a desktop and a phone.' },
    ]);
    t.expect(booted).toEqual(['after', 'before']);
  });

  test('watches every page of a flow, and takes no flow that did not pass', async (t) => {
    const after = {
      ...site({ '/': '<button onclick="buy()">Buy</button>', '/wide': WIDE }),
      'flows/shop.spec.ts': `import { test, expect } from '@playwright/test';
        test.describe('shop', () => test('buys', async ({ browser }) => {
          const page = await browser.newPage();
          await page.goto('/wide'); await page.goto('/'); await page.click('button');
        }));
        test.skip('later', () => {});
        test.fail('announced', () => expect(1).toBe(2));`,
    };

    const { browser } = await browse(t, { after }, { flows: ['flows/*.spec.ts', 'e2e/**'] });

    t.expect(failures(browser)?.sort()).toEqual([
      t.expect.stringContaining('No flow matches `e2e/**`'),
      t.expect.stringMatching(/^The flow `announced` failed: .*Expected: 2; Received: 1/),
      'The flow `later` was skipped, and so proves nothing.',
      'The flow `shop › buys` on a phone is 218 px wider than the screen at `/wide`. The widest element is `table.prices`.',
      'The flow `shop › buys` threw an uncaught error: `ReferenceError: buy is not defined`.',
    ]);
  });

  test('fails a button that calls what is not there, though the page says that all went well', async (t) => {
    const shop = (path: string) => ({
      ...site({ '/': `<button onclick="fetch('${path}').then(() => this.append(' done'))">Buy</button>` }),
      'buy.flow.js': `require('@playwright/test').test('buys', async ({ page }) => {
        await page.goto('/'); await page.click('button'); await page.getByText('done').waitFor();
      })`,
    });

    const { browser } = await browse(t, { before: shop('/status/200'), after: shop('/by') }, { flows: ['*.flow.js'] });

    t.expect(failures(browser)).toEqual(['The flow `buys` got 404 for `GET /by`.']);
  });

  test('fails a flow that is marked `.only`', async (t) => {
    const after = { ...site({}), 'a.flow.js': `require('@playwright/test').test.only('alone', () => {})` };

    const { browser } = await browse(t, { after }, { flows: ['*.flow.js'] });

    t.expect(failures(browser)).toEqual([t.expect.stringContaining('alone` is marked `.only`')]);
  });
});
