<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="parent" time="0.002203" disabled="0" errors="0" tests="1" failures="0" skipped="0" hostname="host">
		<testcase name="child" time="0.000849" classname="test"/>
	</testsuite>
	<testsuite name="hooked" time="0.000799" disabled="0" errors="0" tests="1" failures="0" skipped="0" hostname="host">
		<testcase name="inside" time="0.000194" classname="test"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 2 -->
	<!-- fail 1 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 378.439996 -->
</testsuites>
