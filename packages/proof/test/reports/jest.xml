<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="12" failures="2" errors="1" time="0.988">
  <testsuite name="test/cart.test.js" errors="0" failures="2" skipped="1" timestamp="2026-12-31T09:27:47" time="0.668" tests="12">
    <testcase classname="test/cart.test.js" name=" adds" time="0.002">
    </testcase>
    <testcase classname="test/cart.test.js" name=" fails" time="0">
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
    <testcase classname="test/cart.test.js" name=" is skipped" time="0">
      <skipped/>
    </testcase>
    <testcase classname="test/cart.test.js" name=" is to do" time="0">
    </testcase>
    <testcase classname="test/cart.test.js" name="cart when empty costs nothing" time="0.001">
    </testcase>
    <testcase classname="test/cart.test.js" name="cart repeats" time="0">
    </testcase>
    <testcase classname="test/cart.test.js" name="cart repeats" time="0">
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
    <testcase classname="test/cart.test.js" name=" odd &lt;a&gt; &amp; &quot;b&quot; &apos;c&apos; é 機 😀" time="0">
    </testcase>
    <testcase classname="test/cart.test.js" name=" two
lines" time="0">
    </testcase>
    <testcase classname="test/cart.test.js" name=" doubles 1" time="0">
    </testcase>
    <testcase classname="test/cart.test.js" name=" doubles 2" time="0">
    </testcase>
    <testcase classname="test/cart.test.js" name=" is known to fail" time="0">
    </testcase>
    <testcase classname="test/cart.test.js" name="retried flaky" time="0">
    </testcase>
  </testsuite>
  <testsuite name="test/broken.test.js" errors="1" failures="0" skipped="0" timestamp="1970-01-01T00:00:00" time="0" tests="0">
    <testcase classname="Test suite failed to run" name="test/broken.test.js" time="0">
      <error>  ● Test suite failed to run

    Cannot find module &apos;./missing.js&apos; from &apos;test/broken.test.js&apos;

    &gt; 1 | require(&apos;./missing.js&apos;);
        | ^
      2 |

      at Resolver._throwModNotFoundError (../../js/node_modules/jest-resolve/build/index.js:1031:11)
      at Object.require (test/broken.test.js:1:1)
</error>
    </testcase>
    <testcase classname="Test suite failed to run" name="test/broken.test.js" time="0">
      <failure>{&quot;code&quot;:&quot;MODULE_NOT_FOUND&quot;,&quot;hint&quot;:&quot;&quot;,&quot;requireStack&quot;:[&quot;/checkout/test/broken.test.js&quot;],&quot;siblingWithSimilarExtensionFound&quot;:false,&quot;moduleName&quot;:&quot;./missing.js&quot;,&quot;_originalMessage&quot;:&quot;Cannot find module &apos;./missing.js&apos; from &apos;test/broken.test.js&apos;&quot;}</failure>
    </testcase>
  </testsuite>
</testsuites>