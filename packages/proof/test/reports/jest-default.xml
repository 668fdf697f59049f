<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="12" failures="2" errors="0" time="1.137">
  <testsuite name="undefined" errors="0" failures="2" skipped="1" timestamp="2026-12-31T09:23:24" time="0.738" tests="12">
    <testcase classname=" adds" name=" adds" time="0.006">
    </testcase>
    <testcase classname=" fails" name=" fails" time="0.007">
      <failure>Error: 1 is not 2
    at Object.&lt;anonymous&gt; (/checkout/test/cart.test.js:2:29)
    at Promise.finally.completed (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at rerunTest (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:977:7)
    at _runTestsForDescribeBlockOnce (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1033:5)
    at _runTestsForDescribeBlock (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/checkout/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/checkout/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/checkout/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname=" is skipped" name=" is skipped" time="0">
      <skipped/>
    </testcase>
    <testcase classname=" is to do" name=" is to do" time="0">
    </testcase>
    <testcase classname="cart when empty costs nothing" name="cart when empty costs nothing" time="0.001">
    </testcase>
    <testcase classname="cart repeats" name="cart repeats" time="0.001">
    </testcase>
    <testcase classname="cart repeats" name="cart repeats" time="0.006">
      <failure>Error: second
    at Object.&lt;anonymous&gt; (/checkout/test/cart.test.js:8:33)
    at Promise.finally.completed (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at rerunTest (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:977:7)
    at _runTestsForDescribeBlockOnce (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1033:5)
    at _runTestsForDescribeBlock (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/checkout/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/checkout/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/checkout/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/checkout/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname=" odd &lt;a&gt; &amp; &quot;b&quot; &apos;c&apos; é 機 😀" name=" odd &lt;a&gt; &amp; &quot;b&quot; &apos;c&apos; é 機 😀" time="0.002">
    </testcase>
    <testcase classname=" two
lines" name=" two
lines" time="0.001">
    </testcase>
    <testcase classname=" doubles 1" name=" doubles 1" time="0.008">
    </testcase>
    <testcase classname=" doubles 2" name=" doubles 2" time="0.001">
    </testcase>
    <testcase classname=" is known to fail" name=" is known to fail" time="0.001">
    </testcase>
    <testcase classname="retried flaky" name="retried flaky" time="0.001">
    </testcase>
  </testsuite>
</testsuites>