// Runs before every npm script, on Node 20 with nothing installed. It writes only to stderr, because the script that
// follows may be printing JSON. With --browser it also sees to Chromium, which only the demo needs.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installBrowser } from './setup/browser.mjs';
import { alone } from './setup/lock.mjs';
import { installPackages } from './setup/packages.mjs';
import { installPrograms } from './setup/programs.mjs';
import { SetupError } from './setup/run.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

try {
  if (process.platform !== 'linux' && process.platform !== 'darwin') {
    throw new SetupError("Slipway's sandbox needs Linux or macOS. On Windows, run this inside WSL 2.");
  }
  await alone(join(root, '.slipway', 'setup.lock'), () => {
    const machine = { platform: process.platform, isRoot: process.getuid() === 0 };
    installPrograms(machine);
    if (process.argv.includes('--browser')) installBrowser(machine);
    installPackages(root);
  });
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
