/** Files that are part of the harness by their name alone, whatever they hold. */
import { matcher } from '../paths.ts';

const SCRIPT = '{js,cjs,mjs,jsx,ts,cts,mts,tsx,json}';

export const RUNNER_CONFIGS = [
  `{vitest,vite,jest,playwright,cypress,ava,karma,wdio,web-test-runner}{,.*,-*}.{config,conf}{,.*}.${SCRIPT}`,
  `vitest.{workspace,projects}.${SCRIPT}`,
  '{.mocharc*,.taprc,.borp.y*ml,jasmine.{json,mjs},node.config.json,bunfig.toml,.rspec,.rspec-local}',
  '{,.}pytest.{ini,toml}',
  'tox.ini',
];

const KINDS: Record<string, readonly string[]> = {
  'it configures the test runner': [
    ...RUNNER_CONFIGS,
    '{mocha.opts,tox.toml,noxfile.py,nose2.cfg,unittest.cfg,nextest.toml,cucumber.yml,phpunit.xml*}',
    '{junit-platform.properties,testng*.xml,*.xctestplan,*.xcscheme}',
    'META-INF/services/{org.junit,org.testng,org.spockframework,javax.annotation}.*',
  ],
  'it configures the compiler or the build': [
    '{ts,js}config{,.*,-*}.json',
    `{babel,webpack,rollup,tsup,tsdown,esbuild}.config{,.*}.${SCRIPT}`,
    '{.babelrc*,.swcrc,deno.json,deno.jsonc,turbo.json,nx.json,lerna.json,angular.json,go.work}',
    '{settings.gradle,settings.gradle.kts,gradle.properties,gradlew*,mvnw*,.mvn,buildSrc,build-logic,gradle/wrapper}',
    '{build.sbt,lombok.config,verification-metadata.xml,Package@swift-*.swift,*.xcconfig,.swiftpm}',
  ],
  'it configures a linter, a type check or coverage': [
    `{eslint,prettier,stylelint,oxlint,nyc,c8,knip,stryker}.{config,conf}.${SCRIPT}`,
    '.{eslint,prettier,stylelint,oxlint,oxfmt,nyc,c8,jshint,markdownlint}{rc,rc.*,ignore}',
    '{{,.}biome.json{,c},eslint-suppressions.json,.editorconfig,{,.}codecov.y{,a}ml,sonar-project.properties}',
    '{.coveragerc*,.flake8,{,.}pylintrc*,{,.}mypy.ini,{,.}ruff.toml,ty.toml,pyrightconfig.json,.isort.cfg,.bandit}',
    '{.golangci.*,staticcheck.conf,.testcoverage.y{,a}ml,{,.}{clippy,rustfmt,tarpaulin}.toml,deny.toml}',
    '{.rubocop*,.standard{,_todo}.yml,.simplecov,sorbet/config,.swiftlint.y{,a}ml,.swiftformat,.swift-format}',
    '{checkstyle,spotbugs,pmd,detekt}*.{xml,yml,yaml}',
    '{.shellcheckrc,.semgrepignore,.secretlint*,.gitleaks*}',
  ],
  'tools load it by themselves': [
    '{.npmrc,.yarnrc*,.yarn,{,.}pnpmfile.*,.pnp.*,binding.gyp,.envrc,.env,.env.*}',
    `{jest,vitest,test,tests,global}{.,-,_,}{setup,teardown}{,.*}.${SCRIPT}`,
    `setup{,-,_}{test,tests,jest,vitest}.${SCRIPT}`,
    '{conftest.py,{site,user}customize{,.*},*.pth,*.pyc,*.egg-info,*.dist-info,*.egg-link}',
    '{pip.conf,uv.toml,poetry.toml,pdm.toml,hatch.toml,hatch_build.py,.cargo,.bundle}',
    '{{spec,rails,test}_helper.rb,minitest/*_plugin.rb,rubygems_plugin.rb}',
  ],
  'it holds recipes that commands run': [
    '{{,GNU}Makefile,Makefile.*,*.mk,{,.}justfile,*.just,Taskfile{,.*}.y{,a}ml,Rakefile,*.rake,magefile.go}',
    `{{gulp,grunt}file.${SCRIPT},CMakeLists.txt,*.bazel,*.bzl,.bazelrc,Fastfile}`,
  ],
  'it picks the version of a tool': [
    '{.nvmrc,.{node,python,ruby,java,go,swift,bun,xcode}-version,.tool-versions,.sdkmanrc}',
    '{rust-toolchain{,.toml},{,.}mise{,.*}.toml}',
  ],
  'it changes what git does': [
    '{.gitattributes,.gitmodules,.lfsconfig,.husky,.githooks,{,.}lefthook*,.pre-commit-config.y{,a}ml}',
  ],
  'it patches a dependency': ['patches/**/*.{patch,diff}'],
  'it lies among the installed packages': ['{node_modules,site-packages,.venv,__pypackages__,__pycache__}'],
  'it picks packages in a form that Slipway cannot check': ['{bun.lockb,deno.lock,pdm.lock,pylock{,.*}.toml}'],
};

export function atAnyDepth(patterns: readonly string[]): (path: string) => boolean {
  return matcher(patterns.map((pattern) => `**/${pattern}`));
}

const kinds = Object.entries(KINDS).map(([why, patterns]) => ({ why, matches: atAnyDepth(patterns) }));
const EXAMPLE = /(^|\/)\.env(\.[\w-]+)?\.(example|sample|template|dist)$/i;

export function whyByName(path: string): string | null {
  // The folder of an example is still judged.
  const judged = path.replace(EXAMPLE, '$1example');
  return kinds.find(({ matches }) => matches(judged))?.why ?? null;
}
