import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const chromium = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();

// biome-ignore lint/style/noDefaultExport: Playwright reads its config from the default export.
export default defineConfig({
  testMatch: '*.browser.ts',
  outputDir: '../../../.slipway/browser',
  reporter: 'list',
  workers: 1,
  // The report comes from a real rehearsal, which may have to build the release first.
  timeout: 600_000,
  use: { launchOptions: { executablePath: chromium } },
});
