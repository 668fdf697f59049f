<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="before" time="0.000806" classname="test" file="/checkout/exits.mjs"/>
	<!-- tests 1 -->
	<!-- suites 0 -->
	<!-- pass 1 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 304.964739 -->
</testsuites>
