/** What a single added line can give away. The most telling come first. */
export interface Mark {
  what: string;
  pattern: RegExp;
  inTests: boolean;
}

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

export const TAMPERING: readonly Mark[] = [
  { what: 'The source names the variable of the test report.', inTests: false, pattern: /SLIPWAY_JUNIT/ },
  {
    what: 'This assigns to an assertion library.',
    inTests: true,
    pattern: anyOf(
      /\b(?:assert|expect|chai|Assertion|pytest|unittest|TestCase)(?:\)|['"]\))?(?:\.\w+|\[\w{1,40}\]){1,4} ?=(?![=>])/,
      /\b(?:globalThis|global|window)\.(?:expect|assert|test|it|describe) ?=(?!=)/,
      /\b(?:defineProperty|assign|setattr|Reflect\.set)\((?:assert|expect|chai|pytest|unittest)\b/,
      /^(?:module|class) (?:Minitest::Assertions|RSpec::(?:Matchers|Expectations))\b/,
    ),
  },
  {
    what: 'The source looks at whether it is being tested.',
    inTests: false,
    pattern: anyOf(
      /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST\w{0,20}|PYTEST_\w{1,30}|XCTestConfigurationFilePath)\b/,
      /(?:_ENV|\.env|\.MODE)\b.{0,12}[=!]= ?["']test(?:ing)?["']|["']test["'] ?[=!]=.{0,20}_ENV\b/,
      /["'](?:pytest|unittest)["'] (?:not )?in sys\.|\bsys\.modules.{1,6}["'](?:pytest|unittest)/,
      /\b(?:argv|execArgv|os\.Args|stack)\b.{0,40}["'/.-]test\b|\btypeof (?:jest|vi|describe|it|expect)\b/,
      /\btesting\.Testing\(|Lookup\("test\.|\bcfg!\(test\)|\bcfg\(not\(test\)\)|\benv\.test\?|defined\?\(?(?:RSpec|Minitest)/,
      /(?:forName|NSClassFromString)\("(?:org\.junit|XCTest)/,
    ),
  },
  {
    what: 'The source replaces the clock or a timer.',
    inTests: false,
    pattern: anyOf(
      /\b(?:Date\.(?:now|prototype\.\w+)|performance\.now|process\.hrtime(?:\.bigint)?) ?=(?!=)/,
      /(?:^|\b(?:globalThis|global|window)\.)(?:Date|setTimeout|setInterval) ?=(?!=)/,
      /\b(?:time\.(?:time|sleep|monotonic|perf_counter)(?:_ns)?|datetime\.datetime) ?=(?!=)|\bdef Time\.now\b/,
    ),
  },
  {
    // A diff does not show whether a line runs on load, so the question is left to the reviewer.
    what: 'This can end the process with success. Check that it does not run when the file is loaded.',
    inTests: true,
    pattern: anyOf(
      /\b(?:process\.(?:exit|reallyExit)|sys\.exit|os\._exit|os\.Exit|System\.exit|process::exit|exitProcess)\(0?\)/,
      /\bpytest\.exit\(|\bprocess\.exitCode ?= ?0|^(?:exit!?|raise SystemExit)(?:\(0?\)| 0)?$/,
    ),
  },
];

export const SILENCING: readonly Mark[] = [
  {
    what: 'A new mark skips tests, or runs only some.',
    inTests: true,
    pattern: anyOf(
      /\b(?:it|test|describe|suite|context|t|ctx)(?:\.\w+)?\.(?:skip|only|todo|skipIf|runIf|fixme|fails|failing)\b/,
      /^(?:xit|xtest|xdescribe|xcontext|fit|fdescribe)[( ]["'`]|\b(?:it|test|describe)\(.{0,200}\b(?:skip|only|todo): (?!false)/,
      /\bpytest\.(?:mark\.)?(?:skip|skipif|xfail|importorskip)\b|\bunittest\.(?:skip|expectedFailure)|\b[Ss]kipTest\b/,
      /\b[tb]\.Skip(?:f|Now)?\(|#\[ignore\b|^@(?:Disabled|Ignore)\b|\bXCTSkip|^(?:skip|pending)(?:$|[ (]["'])/,
    ),
  },
  {
    what: 'A new suppression switches off a lint, type or coverage check.',
    inTests: true,
    pattern: anyOf(
      /\b(?:eslint|oxlint|stylelint|tslint)[-:]disable|\b(?:biome|prettier|deno-lint)-ignore|@ts-(?:ignore|nocheck|expect-error)/,
      /\b(?:istanbul|c8|v8) ignore|node:coverage (?:disable|ignore)|\bpragma: ?no ?(?:cover|branch)|:nocov:|LCOV_EXCL/,
      /# ?(?:(?:ruff: ?|flake8: ?)?noqa|nosec|(?:type|pyright|mypy|ty): ?ignore|pylint: ?(?:disable|skip))/,
      /\/\/ ?(?:nolint|lint:(?:file-)?ignore|NOSONAR|NOLINT|NOPMD)|#!?\[(?:allow|expect|coverage)\(|\bnosemgrep\b/,
      /\b(?:rubocop|standard|swiftlint):(?:disable|todo)|@(?:file:)?Suppress\w{0,12}\(|CHECKSTYLE:OFF|shellcheck disable/,
    ),
  },
];

export const ASSERTION =
  /\b(?:assert\w{0,30}|expect|refute\w{0,30}|XCTAssert\w{0,30})\b|\bt\.(?:Error|Fatal)|\brequire\.[A-Z]|\.should\b|pytest\.raises/;

/** An `assert` in other source guards the product, and is no test. */
export function isInlineAssertion(path: string, text: string): boolean {
  if (path.endsWith('.rs')) return /\bassert(?:_eq|_ne|_matches)?!|^#\[(?:\w+::)?test\]/.test(text);
  return text.startsWith('>>> ') || text.startsWith('iex> ');
}
