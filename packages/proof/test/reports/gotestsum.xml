<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="12" failures="3" errors="0" time="29.017170">
	<testsuite tests="0" failures="0" time="0.000000" name="" timestamp="2026-12-31T09:24:01Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
	</testsuite>
	<testsuite tests="0" failures="0" time="0.001000" name="example.com/shop/broken" timestamp="2026-12-31T09:24:01Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="" name="TestMain" time="0.000000">
			<failure message="Failed" type="">FAIL&#x9;example.com/shop/broken [build failed]&#xA;</failure>
		</testcase>
	</testsuite>
	<testsuite tests="10" failures="2" time="0.027000" name="example.com/shop/cart" timestamp="2026-12-31T09:24:01Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="example.com/shop/cart" name="TestFails" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestFails&#xA;    cart_test.go:4: 1 is not 2&#xA;--- FAIL: TestFails (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop/cart" name="TestFlaky" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestFlaky&#xA;    cart_test.go:11: once&#xA;--- FAIL: TestFlaky (0.00s)&#xA;</failure>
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
	</testsuite>
	<testsuite tests="0" failures="0" time="0.000000" name="example.com/shop/empty" timestamp="2026-12-31T09:24:01Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
	</testsuite>
	<testsuite tests="2" failures="0" time="0.000000" name="example.com/shop/exits" timestamp="2026-12-31T09:24:01Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="example.com/shop/exits" name="TestBefore" time="0.000000"></testcase>
		<testcase classname="example.com/shop/exits" name="TestExits" time="0.006000"></testcase>
	</testsuite>
</testsuites>