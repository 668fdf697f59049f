/** The package registries that a repository needs, by the files that show which package managers it uses. */
const REGISTRIES: readonly (readonly [RegExp, readonly string[]])[] = [
  [/(^|\/)package\.json$/, ['registry.npmjs.org']],
  [/(^|\/)yarn\.lock$/, ['registry.yarnpkg.com', 'repo.yarnpkg.com']],
  [/(^|\/)(pyproject\.toml|setup\.py|Pipfile|requirements[^/]*\.txt)$/, ['pypi.org', 'files.pythonhosted.org']],
  [/(^|\/)go\.mod$/, ['proxy.golang.org', 'sum.golang.org']],
  [/(^|\/)Cargo\.toml$/, ['index.crates.io', 'static.crates.io']],
  [/(^|\/)Gemfile$/, ['rubygems.org', 'index.rubygems.org']],
  [/(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/, ['repo.maven.apache.org', 'repo1.maven.org']],
  [/(^|\/)build\.gradle(\.kts)?$/, ['plugins.gradle.org', 'plugins-artifacts.gradle.org', 'services.gradle.org']],
];

/** For a blank repository's first task, which has no such file to go by. */
export const ALL_REGISTRIES = REGISTRIES.flatMap(([, hosts]) => hosts);

export function registriesFor(paths: readonly string[]): string[] {
  return REGISTRIES.flatMap(([file, hosts]) => (paths.some((path) => file.test(path)) ? hosts : []));
}
