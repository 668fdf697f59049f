// Parses every script. The tests never load the page's, so a typing slip there would otherwise reach a browser.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const scripts = ['flows', 'public', 'scripts', 'src', 'test']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.js'));
const broken = scripts.filter(
  (path) => spawnSync(process.execPath, ['--check', path], { stdio: 'inherit' }).status !== 0,
);

console.log(broken.length === 0 ? `All ${scripts.length} scripts parse.` : `These do not parse: ${broken.join(', ')}`);
process.exitCode = broken.length === 0 ? 0 : 1;
