/** A repository that has no code yet. */
import { parseDocument, stringify } from 'yaml';
import { CONFIG_PATH, type Config, parseConfig } from '../config/config.ts';
import { matcher } from '../gates/paths.ts';
import { type Draft, draftSchema, type Foundation } from './plan.ts';

export const SPEC_PATH = 'docs/spec.md';
export const FOUNDATION_TITLE = 'Set up the project';

const isPaperwork = matcher([
  '{README,LICENSE,LICENCE,COPYING}{,.*}',
  '{AGENTS,CLAUDE,CONTRIBUTING,CODE_OF_CONDUCT,SECURITY}.md',
  '.{gitignore,gitattributes,editorconfig,github}',
]);

export function isBlank(paths: readonly string[]): boolean {
  return paths.every(isPaperwork);
}

/** Stands in for a config until the first task brings one. It is enough to plan with, and nothing passes under it. */
export function blankConfig(): Config {
  return parseConfig(stringify({ tests: { run: `echo 'There is no ${CONFIG_PATH} yet.' && exit 1` } }));
}

export function configText({ setup, checks, tests }: Extract<Foundation, { stack: 'named' }>): string {
  return stringify({ setup, checks, tests: { run: tests } }, { lineWidth: 0 });
}

/** The starter's staging is a folder on the machine that deploys, which only the demo has a use for. */
export function starterConfigText(source: string): string {
  const document = parseDocument(source);
  document.delete('staging');
  return document.toString({ lineWidth: 0 });
}

export function foundationTask(foundation: Foundation): Draft {
  const summary =
    foundation.stack === 'starter'
      ? "Slipway's starter app is already in the checkout. Give it the project's name and leave it working. Later tasks replace its sample features."
      : `Make the smallest project that runs, with ${foundation.name}: its manifest, a \`.gitignore\`, an entry point and one real test. Build none of the features.`;
  return draftSchema.parse({
    title: FOUNDATION_TITLE,
    summary: `${summary} Leave \`${CONFIG_PATH}\` and \`${SPEC_PATH}\` as Slipway has written them.`,
    doneWhen: [
      `The commands in \`${CONFIG_PATH}\` pass in a clean checkout, and run at least one test.`,
      `\`${SPEC_PATH}\` holds the spec.`,
    ],
    untested: 'It sets up the means of running tests, so none can fail before it.',
  });
}
