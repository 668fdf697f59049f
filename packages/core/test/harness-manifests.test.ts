import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { harnessChanges, needsContent } from '../src/gates/harness/index.ts';

function why(path: string, before: string | null, after: string | null, link = false) {
  expect(needsContent(path)).toBe(true);
  const files = [{ path, status: 'changed' as const, link, before, after }];
  return (
    harnessChanges({ files, baseFiles: [path], baseTexts: new Map(), commands: ['npx vitest run'] })[0]?.why ?? null
  );
}

const PACKAGE = { name: 'shop', scripts: { test: 'vitest run' }, devDependencies: { vitest: '^3.0.0' } };
const packageWith = (change: object) =>
  why('app/package.json', JSON.stringify(PACKAGE), JSON.stringify({ ...PACKAGE, ...change }));

test.each([
  { version: '2.0.0', exports: './a.js' },
  { devDependencies: { vitest: '^4.0.0' } },
  ...['^1.2.3', '>=1 <3 || 4.x', 'latest', 'workspace:*', 'catalog:', ''].map((ms) => ({ dependencies: { ms } })),
])('package.json may get %j', (change) => expect(packageWith(change)).toBeNull());

test.each(['scripts', 'overrides', 'resolutions', 'pnpm', 'jest', 'imports', 'name', 'bin', 'type', 'unheardOf'])(
  'package.json is held for %s',
  (key) => expect(packageWith({ [key]: { pretest: 'x' } })).toBe(`its \`${key}\` changed`),
);

test.each(['npm:b@1', 'file:x', '.', '..', 'x.tgz', 'a/b', 'git+ssh://x', 'https://x.test', 'workspace:b@*', 'link:x'])(
  'the spec %s is held',
  (ms) => expect(packageWith({ dependencies: { ms } })).toBe('its dependency `ms` changed'),
);

test('a dependency that replaces a tool is held, and so is the loss of the runner', () => {
  expect(packageWith({ dependencies: { node: '20' } })).toContain('`node`');
  expect(packageWith({ devDependencies: {} })).toContain('`vitest`');
});

const pom = (inner: string) => `<?xml version="1.0"?><project><artifactId>shop</artifactId>${inner}</project>`;
const artifact = (group: string, more = '') =>
  pom(
    `<dependencies><dependency><groupId>${group}</groupId><artifactId>a</artifactId>${more}</dependency></dependencies>`,
  );
const swift = (owner: string, version: string) => `.package(url: "https://x.test/${owner}/log", from: "${version}"),`;

test.each<[string, string, string[], string[]]>([
  [
    'pyproject.toml',
    '[project]\nname = "shop"\n',
    ['dependencies = ["six (==1.17.0)", "a[b]>=1; os_name == \'nt\'"]', '[tool.poetry.dependencies]\nsix = "^1"'],
    [
      'dependencies = ["six @ file:x"]',
      '[dependency-groups]\nd = ["Pytest_Evil"]',
      '[tool.pytest.ini_options]',
      '[project.entry-points.pytest11]',
      '[tool.uv.sources]',
      '[tool.poetry.dependencies]\nsix = { path = "x" }',
      '= =',
    ],
  ],
  [
    'requirements-dev.txt',
    '\ufeffpytest==8.0\r\n',
    ['six==1.17.0 \\\n  --hash=sha256:ab12\n  # via x', 'zipp>=3  # why'],
    ['-e .', '--index-url https://x.test', 'x.whl', './x', 'pytest-evil', '# a\f-e .', 'six==1 --config-settings=x'],
  ],
  [
    'Cargo.toml',
    '[package]\nname = "shop"\n',
    ['[dependencies]\nhex = "0.4"\nserde = { version = "1", features = ["derive"] }'],
    ['autotests = false', '[dependencies]\na = { package = "b" }', '[patch.crates-io]', '[profile.test]', '[lints]'],
  ],
  [
    'go.mod',
    'module shop\n',
    ['require (\n\tx.test/a v1.2.3 // indirect\n)'],
    ['replace (\nx.test/a v1.0.0 => ./a\n)', 'toolchain go1.22.0'],
  ],
  [
    'Gemfile',
    'source "https://rubygems.org"\n',
    ['gem "rack", "~> 3.0", require: false'],
    ['gem "a", path: "x"', 'gem "a"; exit', 'gem "minitest-x"'],
  ],
  [
    'shop.gemspec',
    'Gem::Specification.new do |spec|\n',
    ['spec.add_dependency "rack", "~> 3.0", ">= 3.0.1"', "s.add_development_dependency('rake') # why"],
    ['spec.add_dependency "a"; exit', 'spec.add_dependency "#{exit}"', 'spec.add_dependency "minitest-x"', 'exit'],
  ],
  [
    'Pipfile',
    '[packages]\n',
    [
      'six = "*"',
      'a = { version = ">=1", extras = ["b"], markers = "os_name == \'nt\'" }',
      '[dev-packages]\na = "==1"',
    ],
    [
      'a = { git = "https://x.test/a" }',
      'a = { version = "*", index = "other" }',
      'a = { markers = "x\\n-e ." }',
      'pytest = "-evil"',
      'pytest_evil = "*"',
      '"./a" = "*"',
      '[scripts]\ntest = "true"',
      '[[source]]\nurl = "https://x.test"',
    ],
  ],
  [
    'setup.cfg',
    '\ufeff[tool:pytest]\r\naddopts = -q\r\n[options]\r\n',
    ['install_requires =\n  six>=1  # why\n\n\ta[b]; os_name == "nt"', 'install_requires = six'],
    [
      'install_requires =\n  six @ file:x',
      'install_requires = six; pytest_evil',
      'install_requires = file: other.txt',
      'install_requires =\n  six\npy_modules =\n  six',
      'install_requires =\n# a\f[tool:pytest]',
      'setup_requires = six',
      '  six',
      '[options.entry_points]',
    ],
  ],
  ['setup.cfg', '[options.extras_require]\n', ['dev =\n  six'], ['dev =\n  pytest-evil']],
  ['setup.cfg', '[tool:pytest]\naddopts =\n', ['# why'], ['  six', 'install_requires = six']],
  [
    'build.gradle.kts',
    'plugins { java }\n',
    ['implementation("a.b:c:1.0")', 'api(libs.c)'],
    ['test { enabled = false }', 'kapt("a:b:1")', '// */', 'api("a:junit-x:1")'],
  ],
  [
    'gradle/libs.versions.toml',
    '[plugins]\nk = { id = "k", version.ref = "k" }\n',
    ['[versions]\nguava = "33"'],
    ['[versions]\nk = "2"'],
  ],
  [
    'pnpm-workspace.yaml',
    'packages: [a]\n',
    ['catalog: { ms: ^2.0.0 }'],
    ['catalog: { ms: "npm:x@1" }', 'overrides: {}'],
  ],
  ['a_test.go', 'package a\n', ['func TestA(t *testing.T) {\n}\n'], ['func /**/ TestMain(m *testing.M) {\n}\n']],
])('%s', (path, base, free, held) => {
  for (const more of free)
    expect([why(path, base, base + more), why(path, base + more, base)], more).toEqual([null, null]);
  for (const more of held) expect(why(path, base, base + more), more).not.toBeNull();
});

test.each([
  ['pom.xml', pom(''), artifact('a.b', '<version>1</version>'), false],
  ['pom.xml', pom(''), pom('<properties><guava.version>1</guava.version></properties>'), false],
  ['pom.xml', pom(''), pom('<properties><skipTests>true</skipTests></properties>'), true],
  ['pom.xml', pom(''), artifact('a.b', '<systemPath>x.jar</systemPath>'), true],
  ['pom.xml', pom(''), artifact('org.junit'), true],
  ['pom.xml', pom(''), pom('<name>'), true],
  ['Package.swift', swift('a', '1.0.0'), swift('a', '1.2.0'), false],
  ['Package.swift', swift('a', '1.0.0'), swift('b', '1.0.0'), true],
])('%s from %s to %s is held: %s', (path, before, after, held) => expect(why(path, before, after) !== null).toBe(held));

const SETUP = `from setuptools import setup
NEEDS = ["a"]
if False:
    exit()
setup(
    description="""
    """,
    packages=["shop"],
    tests_require=NEEDS,
    extras_require={"cli": ["a"]},
)
`;
const END = '\n)\n';

test.each([
  [
    END,
    `\n    install_requires=[\n        "six>=1",  # it's needed\n        'a[b]; os_name == "nt"'\n    ],${END}`,
    null,
  ],
  ['NEEDS = ["a"]', 'NEEDS = ["a", "b==2"]', null],
  ['"cli": ["a"]', '"cli": ["a", "b"], "pytest-extras": ["c"]', null],
  ['"cli": ["a"]', '"cli": ["pytest-evil"]', 'its dependency `pytest-evil` changed'],
  ['NEEDS = ["a"]', 'NEEDS = ["a @ file:x"]', 'its dependency'],
  ['NEEDS = ["a"]', 'NEEDS = ["pytest" "-evil"]', 'its line'],
  ['NEEDS = ["a"]', 'NEEDS = ["a", exit()]', 'its line'],
  ['NEEDS = ["a"]', 'NEEDS = ["a", # b\rexit(),\n]', 'cannot be parsed'],
  ['["shop"]', '["shop", "six"]', 'its line'],
  ['    exit()', 'exit()', 'its indentation changed'],
  ['="""\n', '="""\ninstall_requires=[ # """ + exit() + """\n],\n', 'its line'],
])('in setup.py, %j becomes %j', (from, to, held) => {
  const after = SETUP.replace(from, to);
  expect(after).not.toBe(SETUP);
  for (const path of ['setup.py', 'libs/shop/setup.py'])
    expect(why(path, SETUP, after)).toEqual(held && expect.stringContaining(held));
});

const PYPI = { name: 'pypi', url: 'https://pypi.org/simple', verify_ssl: true };
const SIX = {
  hashes: ['sha256:ab', 'sha256:cd'],
  index: 'pypi',
  markers: "python_version not in '3.0, 3.1'",
  version: '==1.0',
};
const pipenvLock = (more: object, sources = [PYPI]) =>
  JSON.stringify({ _meta: { hash: { sha256: `${Object.keys(more)}` }, sources }, default: { six: SIX, ...more } });

test.each([
  [pipenvLock({ a: { ...SIX, hashes: ['sha256:ef'] } }), false],
  [pipenvLock({ six: { ...SIX, version: '==2.0', hashes: ['sha256:ef'] } }), false],
  [pipenvLock({ six: { ...SIX, hashes: ['sha256:ef'] } }), true],
  [pipenvLock({ a: { git: 'https://x.test/a', ref: 'ab' } }), true],
  [pipenvLock({ a: { version: '==1', hashes: ['sha256:ef -e .'] } }), true],
  [pipenvLock({ 'pytest-evil': { version: '==1' } }), true],
  [pipenvLock({}, [{ ...PYPI, url: 'https://x.test' }]), true],
])('Pipfile.lock as %s is held: %s', (after, held) =>
  expect(why('Pipfile.lock', pipenvLock({}), after) !== null).toBe(held),
);

test('no requirement that is added to setup.py is held, or hides other code', async () => {
  const specs = fc.array(fc.stringMatching(/^lib[a-z]{1,8}(\[x\])?([>=~]=\d\.\d)?$/));
  const property = fc.property(specs, fc.constantFrom(', ', ',\n  ', ', # why\r\n'), (names, comma) => {
    const after = SETUP.replace('["a"]', `[${names.map((name) => `"${name}"`).join(comma)}]`);
    expect([why('setup.py', SETUP, after), why('setup.py', SETUP, `${after}exit()`)]).toEqual([
      null,
      expect.any(String),
    ]);
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

test('what cannot be judged is held', () => {
  expect(why('PACKAGE.json', '{}', '{')).toBe('it cannot be parsed');
  expect(why('package.json', '{}', '[]')).toBe('it cannot be parsed');
  expect(why('requirements.txt', '', null)).toBe('it is too large to read');
  expect(why('requirements.txt', '', 'six', true)).toContain('link');
});

test('ordinary dependencies are never held, and never hide a changed script', async () => {
  const range = fc
    .tuple(fc.constantFrom('', '^', '~', '>='), fc.nat(), fc.nat())
    .map(([sign, a, b]) => `${sign}${a}.${b}.0`);
  const property = fc.property(
    fc.dictionary(fc.stringMatching(/^(@a\/)?lib-[a-z]{1,8}$/), range),
    fc.string(),
    (dependencies, posttest) => {
      expect(packageWith({ dependencies })).toBeNull();
      expect(packageWith({ dependencies, scripts: { ...PACKAGE.scripts, posttest } })).toBe('its `scripts` changed');
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 60 });
});
