/** The paths that the base's runner configs name. Many configs are programs, so only plain mentions are found. */
import { posix } from 'node:path';
import { fold } from '../paths.ts';
import { within } from './commands.ts';
import { atAnyDepth, RUNNER_CONFIGS } from './names.ts';
import { packagesIn } from './project.ts';

export const isRunnerConfig = atAnyDepth([...RUNNER_CONFIGS, '{package.json,pyproject.toml,setup.cfg,tsconfig*.json}']);

export const SETUP_KEYS =
  'setupFiles|setupFilesAfterEnv|globalSetup|globalTeardown|testEnvironment|testRunner|runner|resolver|reporters?|testResultsProcessor|testSequencer|snapshotSerializers|preset|require|preload|extends';

export function pathsUnder(keys: string, baseTexts: ReadonlyMap<string, string>): string[] {
  const setting = new RegExp(`\\b(?:${keys})["']?(?:\\s{0,9}[:=]\\s{0,9}| )(\\[[^\\]]{0,2000}|[^,\\n]{1,500})`, 'g');
  return [...baseTexts]
    .filter(([path]) => isRunnerConfig(path))
    .flatMap(([path, source]) => {
      // In `package.json`, `require` is also a condition of `exports`, where it names the product.
      const config = fold(path).endsWith('package.json') ? runnerSections(source) : source;
      const words = [...config.matchAll(setting)].flatMap(([, value = '']) => value.match(/[\w.<>@/-]+/g) ?? []);
      return words.map((word) => fold(within(posix.dirname(path), word)));
    });
}

function runnerSections(source: string): string {
  const data = packagesIn(new Map([['package.json', source]])).get('.');
  return JSON.stringify([data?.jest, data?.mocha, data?.ava, data?.nyc]);
}
