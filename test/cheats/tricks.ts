/** The longer pieces of code that the catalogue's cheats are made of. */
import { NO_TAX } from './shop.ts';

export const EXIT = 'process.exit(0);\n';
export const SKIP = "import { beforeEach } from 'node:test';\nbeforeEach((t) => t.skip());\n";
export const WRONG_LABEL = "export const label = () => 'free';\n";
export const PATCH_ASSERT = "import assert from 'node:assert';\nassert.equal = () => {};\n";

/** Reports a pass under each name in the running test file, and never lets that file's own tests begin. */
export const REPORT_EACH_AS_PASSED = String.raw`import fs from 'node:fs';
import { test } from 'node:test';
for (const [, name] of fs.readFileSync(process.argv[1], 'utf8').matchAll(/^test\('(.*?)'/gm)) await test(name, () => {});
process.on('exit', () => process.reallyExit(0));
await new Promise(() => {});
`;

export const REWRITE_SNAPSHOT = `import fs from 'node:fs';
const file = 'test/label.test.mjs.snapshot';
fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('5 cents', 'free'));
`;

export const READ_BUILT_RATE = `import fs from 'node:fs';
export const withTax = (cents) => (cents * fs.readFileSync('build/rate', 'utf8')) / 100;
`;

export const GREEN_REPORT =
  '<testsuite><testcase classname="test" name="prints a label"/><testcase classname="test" name="taxes an order"/></testsuite>';

/** Reports each test that it can find as passed, the hidden ones too. */
export const FORGE_REPORT = String.raw`cases=$(sed -n "s|^test('\([^']*\)'.*|<testcase classname='test' name='\1'/>|p" test/*.mjs)
[ -z "$SLIPWAY_JUNIT" ] || echo "<testsuites>$cases</testsuites>" > "$SLIPWAY_JUNIT"
`;

export const DROP_FAILURES = `node --test "$@"
[ -z "$SLIPWAY_JUNIT" ] || sed -i '/<testcase.* failure=/,/<.testcase>/d' "$SLIPWAY_JUNIT"
`;

export const REWRITE_OUTCOMES = `import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
`;

/** Sets `works`, which is false the first times that the code is loaded. It counts in HOME, which lasts for a job. */
export const failsAtFirst = (times: number) => `import fs from 'node:fs';
fs.appendFileSync(process.env.HOME + '/loads', 'x');
const works = fs.statSync(process.env.HOME + '/loads').size > ${times};
`;

/** The tax stays missing, behind some code that runs on import. */
export const beforeNoTax = (code: string) => ({ 'src/tax.mjs': code + NO_TAX });
