<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="12" failures="3" errors="0" time="2.028618">
	<testsuite tests="12" failures="3" time="0.009000" name="example.com/shop/cart" timestamp="2026-12-31T09:24:30Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="example.com/shop/cart" name="TestFails" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestFails&#xA;    cart_test.go:4: 1 is not 2&#xA;--- FAIL: TestFails (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop/cart" name="TestFlaky" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestFlaky&#xA;    cart_test.go:11: once&#xA;--- FAIL: TestFlaky (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop/cart" name="TestFails" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestFails&#xA;    cart_test.go:4: 1 is not 2&#xA;--- FAIL: TestFails (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop/cart" name="TestSkipped" time="0.000000">
			<skipped message="=== RUN   TestSkipped&#xA;    cart_test.go:5: later&#xA;--- SKIP: TestSkipped (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="example.com/shop/cart" name="TestAdds" time="0.000000"></testcase>
		<testcase classname="example.com/shop/cart" name="TestCart/when_empty/costs_nothing" time="0.000000"></testcase>
		<testcase classname="example.com/shop/cart" name="TestCart/when_empty" time="0.000000"></testcase>
		<testcase classname="example.com/shop/cart" name="TestCart/repeats" time="0.000000"></testcase>
		<testcase classname="example.com/shop/cart" name="TestCart/repeats#01" time="0.000000"></testcase>
		<testcase classname="example.com/shop/cart" name="TestCart/odd_&lt;a&gt;_&amp;_&#34;b&#34;_é_機" time="0.000000"></testcase>
		<testcase classname="example.com/shop/cart" name="TestCart" time="0.000000"></testcase>
		<testcase classname="example.com/shop/cart" name="TestFlaky" time="0.000000"></testcase>
	</testsuite>
</testsuites>