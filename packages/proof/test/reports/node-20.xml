<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="/checkout/test/broken.test.mjs" time="0.314995" classname="test" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: 1, signal: null }
		</failure>
	</testcase>
	<testcase name="adds" time="0.001845" classname="test"/>
	<testcase name="fails" time="0.000325" classname="test" failure="1 is not 2">
		<failure type="testCodeFailure" message="1 is not 2">
[Error [ERR_TEST_FAILURE]: 1 is not 2] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: 1 is not 2
      at TestContext.&lt;anonymous> (file:///checkout/test/cart.test.mjs:3:29)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)
}
		</failure>
	</testcase>
	<testcase name="is skipped" time="0.003903" classname="test">
		<skipped type="skipped" message="true"/>
	</testcase>
	<testcase name="is to do" time="0.000227" classname="test">
		<skipped type="todo" message="true"/>
	</testcase>
	<testsuite name="cart" time="0.001373" disabled="0" errors="0" tests="3" failures="1" skipped="0" hostname="host">
		<testsuite name="when empty" time="0.000333" disabled="0" errors="0" tests="1" failures="0" skipped="0" hostname="host">
			<testcase name="costs nothing" time="0.000170" classname="test"/>
		</testsuite>
		<testcase name="repeats" time="0.000153" classname="test"/>
		<testcase name="repeats" time="0.000162" classname="test" failure="second">
			<failure type="testCodeFailure" message="second">
[Error [ERR_TEST_FAILURE]: second] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: second
      at TestContext.&lt;anonymous> (file:///checkout/test/cart.test.mjs:9:33)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7)
}
			</failure>
		</testcase>
	</testsuite>
	<testcase name="odd &lt;a> &amp; &amp;quot;b&amp;quot; 'c' é 機 😀" time="0.000215" classname="test"/>
	<testcase name="twolines" time="0.004533" classname="test"/>
	<testcase name="doubles 1" time="0.000227" classname="test"/>
	<testcase name="doubles 2" time="0.000152" classname="test"/>
	<testcase name="fails to do" time="0.000350" classname="test" failure="later">
		<skipped type="todo" message="true"/>
		<failure type="testCodeFailure" message="later">
[Error [ERR_TEST_FAILURE]: later] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: later
      at TestContext.&lt;anonymous> (file:///checkout/test/cart.test.mjs:14:51)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)
}
		</failure>
	</testcase>
	<testsuite name="parent" time="0.000746" disabled="0" errors="0" tests="1" failures="0" skipped="0" hostname="host">
		<testcase name="child" time="0.000303" classname="test"/>
	</testsuite>
	<testcase name="empty suite" time="0.000140" classname="test"/>
	<testcase name="skipped suite" time="0.000105" classname="test">
		<skipped type="skipped" message="true"/>
	</testcase>
	<!-- tests 15 -->
	<!-- suites 4 -->
	<!-- pass 9 -->
	<!-- fail 3 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 2 -->
	<!-- duration_ms 698.285989 -->
</testsuites>
