import { realpath } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { installPinned, type PinnedPackage } from '@slipway/workspace';

const version = '1.66.1';

export const PLAYWRIGHT: readonly PinnedPackage[] = [
  {
    name: '@playwright/test',
    version,
    integrity: 'sha512-JDVkFvGJAOGyod8pCw6ts/Xz/IWaL0zo9VFLMRwZhrHocq2jEohmLJo1urZBTISHj2OGodaJX9y+O5Jpi85TgA==',
  },
  {
    name: 'playwright',
    version,
    integrity: 'sha512-dc9JMi1mUPTn0lNKkxLZQBFbFV3pU2xJjjCKx6mNi20ipII36WjWGsf+Yh/J7HrL5dxl4QtR3G892K/FLabMPw==',
  },
  {
    name: 'playwright-core',
    version,
    integrity: 'sha512-lP5efAl+gYWinAxY57w9Nmrx84KG5xTxwNkMp+wygEFVXHLLjSIoVqRqW0DgJlLcTdr4qOKjyiyMb3tLHxJBAg==',
  },
];

/** Returns a node_modules folder that holds Playwright. It may need the registry, so call it outside the sandbox. */
export async function installBrowserDriver(toolCache: string): Promise<string> {
  const modules = resolve(toolCache, 'slipway', 'playwright', version, 'node_modules');
  await Promise.all(PLAYWRIGHT.map((pin) => installPinned(pin, join(modules, pin.name))));
  // The sandbox shows a folder only at its real path.
  return realpath(modules);
}
