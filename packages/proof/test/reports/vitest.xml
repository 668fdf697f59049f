<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="14" failures="3" errors="0" time="0.026778313">
    <testsuite name="test/broken.test.js" timestamp="2026-12-31T09:23:00.505Z" hostname="host" tests="1" failures="1" errors="0" skipped="0" time="0">
        <testcase classname="test/broken.test.js" name="test/broken.test.js" time="0">
            <failure message="Cannot find module &apos;./missing.js&apos; imported from /checkout/test/broken.test.js" type="Error">
Error: Cannot find module &apos;./missing.js&apos; imported from /checkout/test/broken.test.js
 ❯ test/broken.test.js:1:1

⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯
Serialized Error: { code: &apos;ERR_MODULE_NOT_FOUND&apos; }
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="test/cart.test.js" timestamp="2026-12-31T09:23:00.525Z" hostname="host" tests="13" failures="2" errors="0" skipped="2" time="0.026778313">
        <testcase classname="test/cart.test.js" name="adds" time="0.001778405">
        </testcase>
        <testcase classname="test/cart.test.js" name="fails" time="0.014160443">
            <failure message="1 is not 2" type="Error">
Error: 1 is not 2
 ❯ test/cart.test.js:2:29
            </failure>
        </testcase>
        <testcase classname="test/cart.test.js" name="is skipped" time="0">
            <skipped/>
        </testcase>
        <testcase classname="test/cart.test.js" name="is to do" time="0">
            <skipped/>
        </testcase>
        <testcase classname="test/cart.test.js" name="cart &gt; when empty &gt; costs nothing" time="0.000394219">
        </testcase>
        <testcase classname="test/cart.test.js" name="cart &gt; repeats" time="0.000346549">
        </testcase>
        <testcase classname="test/cart.test.js" name="cart &gt; repeats" time="0.004680006">
            <failure message="second" type="Error">
Error: second
 ❯ test/cart.test.js:8:33
            </failure>
        </testcase>
        <testcase classname="test/cart.test.js" name="odd &lt;a&gt; &amp; &quot;b&quot; &apos;c&apos; é 機 😀" time="0.00036807">
        </testcase>
        <testcase classname="test/cart.test.js" name="two
lines" time="0.000244098">
        </testcase>
        <testcase classname="test/cart.test.js" name="doubles 1" time="0.000393468">
        </testcase>
        <testcase classname="test/cart.test.js" name="doubles 2" time="0.000279224">
        </testcase>
        <testcase classname="test/cart.test.js" name="is known to fail" time="0.000838923">
        </testcase>
        <testcase classname="test/cart.test.js" name="flaky" time="0.000804408">
        </testcase>
    </testsuite>
</testsuites>
