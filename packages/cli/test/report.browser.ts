import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { CONFIG, commit, HELLO, slipway, write } from './fixtures.ts';

const MARKUP = '</details></pre><img src=x onerror="document.title=1"><script>document.title=1</script>';
const TITLE = `Say hello ${MARKUP}`;

let dir: string;
let report: string;

test.beforeAll(async () => {
  dir = mkdtempSync(join(tmpdir(), 'slipway-report-'));
  report = pathToFileURL(join(dir, 'out/report.html')).href;
  commit(join(dir, 'repo'), { '.github/slipway.yml': `${CONFIG}chat: { people: { maintainer: { slack: U111 } } }` });

  const body = `| Word | Length |\n|---|--:|\n| ${'long'.repeat(60)} | 240 |\n\n${MARKUP}\n\n<!-- unseen -->`;
  const builder = [{ run: `printf '%s\\342\\200\\256\\n' '${MARKUP}' | tee hello.txt`, answer: { summary: MARKUP } }];
  const reviewer = [{ answer: { verdict: 'reject', findings: [{ path: 'hello.txt', line: 1, problem: MARKUP }] } }];
  const steps = [
    { open: [{ title: TITLE, body }] },
    { slack: { text: `${MARKUP} ${'long'.repeat(60)}`, by: 'outsider' } },
  ];
  const scenario = { steps, agents: { '*': { ...HELLO, builder, reviewer } } };
  write(dir, { 'scenario.yml': JSON.stringify(scenario) });
  const run = await slipway(dir, ['try', '--repo', 'repo', '--scenario', 'scenario.yml', '--out', 'out']).ended;
  expect(run.status, run.stdout + run.stderr).toBe(0);
});

test.afterAll(() => rmSync(dir, { recursive: true, force: true }));

test("people's and agents' words stay text, and the page needs nothing beyond itself", async ({ page }) => {
  const noise: string[] = [];
  page.on('request', (request) => noise.push(request.url()));
  page.on('console', (message) => noise.push(message.text()));
  await page.goto(report);

  await expect(page.locator('#thread-1 > h3')).toContainText(TITLE);
  await expect(page.locator('#issues').getByRole('cell', { name: '240' })).toHaveCSS('text-align', 'right');
  await expect(page.locator('#pulls .added', { hasText: `${MARKUP}[U+202E]` })).toBeVisible();
  await expect(page.locator('#pulls .place + .markdown').first()).toContainText(MARKUP);
  await expect(page.locator('#chat .person')).toContainText(`@slipway ${MARKUP}`);
  await expect(page.locator('#issues')).not.toContainText('unseen');
  await expect(page.locator('img, script')).toHaveCount(0);
  expect(noise).toEqual([report]);
});

test('the policy would stop a script that got in', async ({ page }) => {
  await page.goto(report);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Content Security Policy/);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a job unfolds to its log, and a group to its lines', async ({ page }) => {
    await page.goto(report);
    const job = page.locator('.job', { has: page.getByText('task / builder') }).first();
    const group = job.locator('.log details:has(pre)').first();
    await job.locator('> summary').click();
    await expect(group.locator('pre')).toBeHidden();
    await group.locator('summary').click();
    await expect(group.locator('pre')).toBeVisible();
  });
});

for (const [colorScheme, background] of [
  ['light', 'rgb(246, 247, 249)'],
  ['dark', 'rgb(15, 19, 24)'],
] as const) {
  test(`it fits a phone with everything unfolded, in ${colorScheme}`, async ({ page }, info) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(report);
    await page.screenshot({ path: info.outputPath('phone.png'), fullPage: true });
    await page.evaluate('for (const fold of document.querySelectorAll("details")) fold.open = true');

    await expect(page.locator('body')).toHaveCSS('background-color', background);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });
}
