<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="parent" time="0.005225" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2026-12-31T09:22:59.145Z" hostname="host">
		<testcase name="child" time="0.000579" classname="parent" file="/checkout/parent.mjs"/>
	</testsuite>
	<testsuite name="hooked" time="0.002982" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2026-12-31T09:22:59.155Z" hostname="host">
		<testcase name="inside" time="0.000133" classname="hooked" file="/checkout/parent.mjs"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 2 -->
	<!-- fail 1 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 175.889476 -->
</testsuites>
