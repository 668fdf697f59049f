/** Where the package managers keep what they download. Their settings and logins lie beside these, and are never kept. */
import { posix } from 'node:path';
import type { Entry } from '../git/trees.ts';

export interface Folder {
  /** Within HOME. */
  path: string;
  /** Tried on each path within it. */
  skip?: RegExp;
  /** A folder with a file of this name was built on the machine, and is left out. */
  builtMark?: string;
}

interface Ecosystem {
  /** The names of the files that say what is downloaded. */
  locks: RegExp;
  /** They stand in where a project has no lockfile. */
  manifests: RegExp;
  folders: readonly Folder[];
}

const PNPM_STORE = '.pnpm-store';

/** On Linux, and on a Mac. */
function inCaches(path: string, skip?: RegExp): Folder[] {
  return ['.cache', 'Library/Caches'].map((caches) => ({ path: `${caches}/${path}`, skip }));
}

const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    locks: /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock)$/,
    manifests: /^package\.json$/,
    folders: [
      { path: '.npm/_cacache', skip: /^tmp\// },
      { path: '.cache/node/corepack' },
      { path: PNPM_STORE, skip: /^v\d+\/(links|projects|tmp)\// },
      ...inCaches('pnpm', /^dlx\//),
      { path: '.cache/yarn' },
      { path: '.yarn/berry/cache' },
    ],
  },
  {
    locks: /^((uv|poetry|Pipfile)\.lock|pylock.*\.toml|requirements.*\.txt)$/,
    manifests: /^(pyproject\.toml|setup\.py|Pipfile)$/,
    folders: [
      // A wheel that was built on the machine would outlast the libraries that it was built against.
      ...inCaches('pip', /^(?!http(-v\d+)?\/)/),
      { path: '.cache/uv', skip: /^(?!(archive|simple|wheels)-v\d+\/)/ },
      ...inCaches('pypoetry', /^(?!(artifacts|cache)\/)/),
    ],
  },
  {
    locks: /^go\.(mod|sum|work\.sum)$/,
    manifests: /^go\.mod$/,
    // Without its stored hash, Go checks a module's own bytes against `go.sum`.
    folders: [{ path: 'go/pkg/mod/cache/download', skip: /\.(ziphash|lock)$/ }],
  },
  {
    locks: /^Cargo\.lock$/,
    manifests: /^Cargo\.toml$/,
    folders: [{ path: '.cargo/registry/cache' }, { path: '.cargo/registry/index' }],
  },
  {
    locks: /^Gemfile\.lock$/,
    manifests: /^Gemfile$/,
    folders: [{ path: '.bundle/cache', skip: /^(?!(compact_index|gems)\/)/ }, { path: '.cache/gem/gems' }],
  },
  {
    locks: /^(pom\.xml|.*\.gradle(\.kts)?|.*\.versions\.toml|gradle\.lockfile|(gradle|maven)-wrapper\.properties)$/,
    manifests: /^pom\.xml$/,
    folders: [
      {
        path: '.m2/repository',
        skip: /-SNAPSHOT\/|\.lastUpdated$|resolver-status\.properties$/,
        // `mvn install` puts the project's own modules here, and an old one could stand in for the change's.
        builtMark: 'maven-metadata-local.xml',
      },
      { path: '.m2/wrapper/dists' },
      { path: '.gradle/caches/modules-2', skip: /\.lock$|gc\.properties$/ },
      { path: '.gradle/wrapper/dists', skip: /\.lck$/ },
    ],
  },
];

/** They choose a registry, or a toolchain and with it other builds of the same packages. */
const SETTINGS =
  /^(\.(npmrc|yarnrc(\.yml)?|nvmrc|tool-versions|(node|python|ruby)-version)|rust-toolchain(\.toml)?|uv\.toml)$/;

function named(files: readonly Entry[], name: RegExp): Entry[] {
  return files.filter(({ path }) => name.test(posix.basename(path)));
}

/** The folders of the package managers that a repository uses, and its files that decide what those come to hold. */
export function downloadsOf(files: readonly Entry[]): { folders: Folder[]; decidedBy: Entry[] } {
  const folders: Folder[] = [];
  const decidedBy = named(files, SETTINGS);
  for (const ecosystem of ECOSYSTEMS) {
    const locks = named(files, ecosystem.locks);
    const lists = locks.length > 0 ? locks : named(files, ecosystem.manifests);
    if (lists.length > 0) folders.push(...ecosystem.folders);
    decidedBy.push(...lists);
  }
  return { folders, decidedBy };
}

/** For the managers that would keep their downloads elsewhere than in `home`. */
export function variablesFor(files: readonly Entry[], home: string): Record<string, string> {
  const has = (name: RegExp): boolean => named(files, name).length > 0;
  const store = `${home}/${PNPM_STORE}`;
  return {
    // It puts its store where it can link to the checkout, which in the sandbox is another mount.
    ...(has(/^pnpm-lock\.yaml$/) && { npm_config_store_dir: store, pnpm_config_store_dir: store }),
    // Run by root, Yarn 1 prefers /usr/local.
    ...(has(/^yarn\.lock$/) && { XDG_CACHE_HOME: `${home}/.cache` }),
    ...(has(/^Gemfile$/) && { BUNDLE_GLOBAL_GEM_CACHE: 'true' }),
    // Java takes its home from the user's account. Maven splits this variable at every space.
    ...(has(/^pom\.xml$/) && !/\s/.test(home) && { MAVEN_OPTS: `-Duser.home=${home}` }),
    ...(has(/\.gradle(\.kts)?$/) && { GRADLE_USER_HOME: `${home}/.gradle` }),
  };
}
