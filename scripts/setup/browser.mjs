import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { install, onPath } from './programs.mjs';
import { SetupError } from './run.mjs';

const NAMES = ['chromium', 'google-chrome-stable', 'google-chrome', 'chromium-browser', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const LARGEST_WRAPPER = 20_000;

const DEB = 'google-chrome-stable_current_amd64.deb';
const GET_CHROME = {
  darwin: 'brew install --cask google-chrome',
  linux: `wget -P /tmp https://dl.google.com/linux/direct/${DEB} && sudo apt-get install -y /tmp/${DEB}`,
};

/** Makes sure that the demo has a browser. Chrome comes with terms of its own, so that one is left to the user. */
export function installBrowser({ platform, isRoot, osRelease = '/etc/os-release' }) {
  if (hasBrowser()) return;
  console.error('The demo tries the starter app in a real browser, so it needs Chromium or Google Chrome.');

  const advice = `Run this, then try again:\n\n  ${GET_CHROME[platform]}\n`;
  if (platform === 'darwin') throw new SetupError(advice);
  if (existsSync(osRelease) && /^ID="?ubuntu"?$/m.test(readFileSync(osRelease, 'utf8'))) {
    throw new SetupError(`Ubuntu's Chromium is a snap, which cannot start in the sandbox. ${advice}`);
  }

  install(['chromium'], isRoot);
  if (!hasBrowser()) {
    throw new SetupError(
      'That left no Chromium on your PATH that is not a snap. Install Google Chrome, then try again.',
    );
  }
}

function hasBrowser() {
  return MAC_APPS.some((app) => existsSync(app)) || NAMES.flatMap(onPath).some((path) => !isSnap(path));
}

/** A snap's command is a link to `snap` itself, or a short script that starts such a link. */
function isSnap(path) {
  if (basename(realpathSync(path)) === 'snap') return true;
  return statSync(path).size < LARGEST_WRAPPER && readFileSync(path, 'utf8').includes('/snap/bin/');
}
