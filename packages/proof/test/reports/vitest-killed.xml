<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="4" failures="0" errors="1" time="0">
    <testsuite name="test/exits.test.js" timestamp="2026-12-31T09:23:31.210Z" hostname="host" tests="3" failures="0" errors="0" skipped="0" time="0">
        <testcase classname="test/exits.test.js" name="before" time="0">
        </testcase>
        <testcase classname="test/exits.test.js" name="exits" time="0">
        </testcase>
        <testcase classname="test/exits.test.js" name="after" time="0">
        </testcase>
    </testsuite>
    <testsuite name="vitest unhandled errors" timestamp="2026-12-31T09:23:31.214Z" hostname="host" tests="1" failures="0" errors="1" skipped="0" time="0">
        <testcase classname="vitest unhandled errors" name="Unhandled Error: [vitest-pool]: Worker forks emitted error." time="0">
            <error message="[vitest-pool]: Worker forks emitted error." type="Error">
Error: [vitest-pool]: Worker forks emitted error.
Caused by: Error: Worker exited unexpectedly with signal SIGKILL during started state while running test file /checkout/test/exits.test.js
            </error>
        </testcase>
    </testsuite>
</testsuites>
