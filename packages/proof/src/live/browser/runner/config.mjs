// Playwright loads this in its main process and in each worker, before any test file.
import { readFileSync } from 'node:fs';
import { createRequire, registerHooks } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { watchBrowsers } from './watch.mjs';

const here = import.meta.dirname;
const { driver, chromium, origin, testDir, files } = JSON.parse(readFileSync(join(here, 'plan.json'), 'utf8'));
const inDriver = join(driver, 'index.js');
const requireDriver = createRequire(inDriver);

// Flows get this Playwright, whether the repository has installed another or none.
registerHooks({
  resolve(specifier, context, next) {
    const isPlaywright = /^(?:@playwright\/test|playwright(?:-core)?(?:\/test)?)$/.test(specifier);
    if (!isPlaywright || context.parentURL?.startsWith(pathToFileURL(driver).href)) return next(specifier, context);
    if (context.conditions.includes('import'))
      return next(specifier, { ...context, parentURL: pathToFileURL(inDriver).href });
    return { url: pathToFileURL(requireDriver.resolve(specifier)).href, shortCircuit: true };
  },
});

const playwright = requireDriver('@playwright/test');
watchBrowsers(playwright);

const featuresOff = [
  // The address bar, which nobody sees, costs over a second of CPU in each new window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Chromium heeds only the last such list, so this one must hold those that Playwright relies on.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

const args = [
  `--disable-features=${featuresOff}`,
  // Chromium calls home in spite of its own switches, so no name but this machine's resolves.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1',
  '--no-proxy-server',
  '--disable-quic',
  // The same page must give the same pixels.
  '--disable-gpu',
  '--disable-lcd-text',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
];

// biome-ignore lint/style/noDefaultExport: Playwright reads the default export
export default {
  testDir,
  testMatch: files.map((file) => new RegExp(`^${RegExp.escape(join(testDir, file))}$`)),
  outputDir: join(here, 'output'),
  reporter: [['list'], ['json', { outputFile: join(here, 'report.json') }]],
  // They share one app and its data.
  workers: 1,
  forbidOnly: true,
  maxFailures: 6,
  updateSnapshots: 'none',
  captureGitInfo: { commit: false, diff: false },
  timeout: 60_000,
  use: {
    baseURL: origin,
    actionTimeout: 10_000,
    navigationTimeout: 30_000,
    locale: 'en-US',
    timezoneId: 'UTC',
    launchOptions: { executablePath: chromium, args },
  },
  projects: [
    { name: 'desktop', use: { viewport: { width: 1280, height: 800 } } },
    {
      name: 'phone',
      use: {
        viewport: { width: 390, height: 844 },
        userAgent: playwright.devices['Pixel 7'].userAgent,
        hasTouch: true,
        isMobile: true,
      },
    },
  ],
};
