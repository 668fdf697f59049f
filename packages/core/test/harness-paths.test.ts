import { expect, test } from 'vitest';
import { harnessChanges, isManifest, usedBy } from '../src/gates/harness/index.ts';

const BASE = Object.entries({
  'package.json': JSON.stringify({
    scripts: {
      pretest: 'node tools/seed.js && run-s lint:*',
      test: 'sh scripts/test.sh && NODE_OPTIONS="--require ./preload" node --import=./boot.js --test src/a.js',
      'lint:js': 'eslint -c tools/rules.js src/index.js && node --check server.js',
      start: 'node server.js',
      deploy: 'cd ops && ./push.sh --to hosts.txt',
    },
    exports: { require: './src/index.js' },
    dependencies: { axios: '1' },
  }),
  'web/package.json': '{ "scripts": { "test": "node run.js src/app.js" } }',
  'fixtures/package.json': '{',
  'scripts/test.sh':
    '#!/bin/sh\n# ./server.js is not run\ncd a && sh ../scripts/test.sh\nnode tools/inner.js\nnpm test',
  Makefile: 'run:\n\tpython app.py\ncheck: lint\n\t@python -m tools.check\nlint:\n\t./bin/lint shop/a.py\n',
  'vitest.config.ts': "export default { test: { setupFiles: [\n'./support/before.ts'], include: ['src/index.js'] } }",
  'tsconfig.json': '{ "compilerOptions": { "baseUrl": "src" } }',
  'pyproject.toml': '[project]\nname = "shop"\ndependencies = [\n  "a[b]",\n  "requests>=2",\n]\n',
  'shop/__init__.py': '',
  'tests/test_a.py': '',
  'rs/Cargo.toml': '',
  'go.mod': '',
});
const baseTexts = new Map(BASE.filter(([path]) => isManifest(path)));
const commands = ['npm test', 'npm --prefix web test', 'make check', 'python -m pytest shop'];

function isHeld(path: string, link = false) {
  const files = [{ path, status: 'added' as const, link, before: null, after: '' }];
  return harnessChanges({ files, baseFiles: BASE.map(([name]) => name), baseTexts, commands }).length > 0;
}

test.each(
  `.npmrc a/b/.NPMRC .yarnrc.yml .pnpmfile.cjs .env a/.env.test node_modules/.env.example a/conftest.py sitecustomize.py
  a.pth jest.config.js a/vitest.e2e.config.mts vitest.setup.ts src/setupTests.js .mocharc.json pytest.ini setup.cfg
  setup.py tsconfig.build.json .eslintrc.json .eslintignore eslint.config.js biome.json .coveragerc .golangci.yml .rspec
  .swiftlint.yml .mvn/jvm.config rs/build.rs .cargo/config.toml GNUmakefile .nvmrc rust-toolchain .husky/pre-commit
  .gitattributes .gitmodules patches/a.patch a/node_modules/b/c.js vendor/modules.txt __mocks__/fs.js a/go.mod
  pytest.py json/__init__.py tests/unittest.py requests.py lib/minitest/autorun.rb lib/json.rb src/axios.ts
  src/a/__mocks__/axios.js src/main/java/org/junit/Assert.java scripts/test.sh tools/seed.js tools/inner.js preload.js
  boot.js tools/rules.js web/run.js tools/check.py bin/lint support/before.ts`.split(/\s+/),
)('%s is held', (path) => expect(isHeld(path)).toBe(true));

test.each(
  `README.md .gitignore .env.example src/index.js src/a.js server.js web/src/app.js app.py shop/a.py shop/json.py
  shop/setup.py shop.py src/setup.ts src/config.ts rs/src/build.rs public/vendor/a.js src/patches/apply.ts ops/push.sh
  src/a/__mocks__/cart.js src/api/axios.ts lib/shop/json.rb tests/test_b.py requirements.txt
  test/setup.test.ts`.split(/\s+/),
)('%s is free', (path) => expect(isHeld(path)).toBe(false));

test('a link can shadow a package', () => expect([isHeld('json'), isHeld('json', true)]).toEqual([false, true]));

test('a deploy command is followed through package scripts', () => {
  const paths = ['ops/push.sh', 'ops/hosts.txt', 'my notes.txt'];
  expect([...paths, 'server.js'].filter(usedBy(['npm run deploy -- "my notes.txt"'], baseTexts))).toEqual(paths);
});
