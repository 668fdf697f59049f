<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="test/broken.test.mjs" time="0.121998" classname="test" file="/checkout/test/broken.test.mjs" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: 1, signal: null }
		</failure>
	</testcase>
	<testcase name="adds" time="0.003366" classname="test" file="/checkout/test/cart.test.mjs"/>
	<testcase name="fails" time="0.005779" classname="test" file="/checkout/test/cart.test.mjs" failure="1 is not 2">
		<failure type="testCodeFailure" message="1 is not 2">
[Error [ERR_TEST_FAILURE]: 1 is not 2] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: 1 is not 2
      at TestContext.&lt;anonymous> (file:///checkout/test/cart.test.mjs:3:29)
      at Test.runInAsyncScope (node:internal/test_runner/test:882:14)
      at Test.run (node:internal/test_runner/test:1432:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:1004:18)
      at Test.postRun (node:internal/test_runner/test:1572:19)
      at Test.run (node:internal/test_runner/test:1497:12)
      at async startSubtestAfterBootstrap (node:internal/test_runner/harness:358:3)
}
		</failure>
	</testcase>
	<testcase name="is skipped" time="0.000117" classname="test" file="/checkout/test/cart.test.mjs">
		<skipped type="skipped" message="true"/>
	</testcase>
	<testcase name="is to do" time="0.000101" classname="test" file="/checkout/test/cart.test.mjs">
		<skipped type="todo" message="true"/>
	</testcase>
	<testsuite name="cart" time="0.005468" disabled="0" errors="0" tests="3" failures="1" skipped="0" timestamp="2026-12-31T09:22:58.492Z" hostname="host">
		<testsuite name="when empty" time="0.000855" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2026-12-31T09:22:58.491Z" hostname="host">
			<testcase name="costs nothing" time="0.000313" classname="cart.when empty" file="/checkout/test/cart.test.mjs"/>
		</testsuite>
		<testcase name="repeats" time="0.000141" classname="cart" file="/checkout/test/cart.test.mjs"/>
		<testcase name="repeats" time="0.000336" classname="cart" file="/checkout/test/cart.test.mjs" failure="second">
			<failure type="testCodeFailure" message="second">
[Error [ERR_TEST_FAILURE]: second] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: second
      at TestContext.&lt;anonymous> (file:///checkout/test/cart.test.mjs:9:33)
      at Test.runInAsyncScope (node:internal/test_runner/test:882:14)
      at Test.run (node:internal/test_runner/test:1432:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:1004:18)
      at Test.postRun (node:internal/test_runner/test:1572:19)
      at Test.run (node:internal/test_runner/test:1497:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:1004:7)
}
			</failure>
		</testcase>
	</testsuite>
	<testcase name="odd &lt;a> &amp; &quot;b&quot; 'c' é 機 😀" time="0.000143" classname="test" file="/checkout/test/cart.test.mjs"/>
	<testcase name="two&#10;lines" time="0.000109" classname="test" file="/checkout/test/cart.test.mjs"/>
	<testcase name="doubles 1" time="0.000167" classname="test" file="/checkout/test/cart.test.mjs"/>
	<testcase name="doubles 2" time="0.000080" classname="test" file="/checkout/test/cart.test.mjs"/>
	<testcase name="fails to do" time="0.000107" classname="test" file="/checkout/test/cart.test.mjs" failure="later">
		<skipped type="todo" message="true"/>
		<failure type="testCodeFailure" message="later">
[Error [ERR_TEST_FAILURE]: later] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: later
      at TestContext.&lt;anonymous> (file:///checkout/test/cart.test.mjs:14:51)
      at Test.runInAsyncScope (node:internal/test_runner/test:882:14)
      at Test.run (node:internal/test_runner/test:1432:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:1004:18)
      at Test.postRun (node:internal/test_runner/test:1572:19)
      at Test.run (node:internal/test_runner/test:1497:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:1004:7)
}
		</failure>
	</testcase>
	<testsuite name="parent" time="0.000474" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2026-12-31T09:22:58.498Z" hostname="host">
		<testcase name="child" time="0.000111" classname="parent" file="/checkout/test/cart.test.mjs"/>
	</testsuite>
	<testcase name="empty suite" time="0.000049" classname="test" file="/checkout/test/cart.test.mjs"/>
	<testcase name="skipped suite" time="0.000045" classname="test" file="/checkout/test/cart.test.mjs">
		<skipped type="skipped" message="true"/>
	</testcase>
	<!-- tests 15 -->
	<!-- suites 4 -->
	<!-- pass 9 -->
	<!-- fail 3 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 2 -->
	<!-- duration_ms 381.633694 -->
</testsuites>
