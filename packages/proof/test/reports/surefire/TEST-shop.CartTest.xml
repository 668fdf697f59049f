<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.CartTest" time="0.038" tests="10" errors="3" skipped="1" failures="4">
  <properties>
  </properties>
  <testcase name="adds" classname="shop.CartTest" time="0"/>
  <testcase name="fails" classname="shop.CartTest" time="0">
    <failure message="expected:&lt;1&gt; but was:&lt;2&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<1> but was:<2>
	at shop.CartTest.fails(CartTest.java:6)
]]></failure>
    <rerunFailure message="expected:&lt;1&gt; but was:&lt;2&gt;" type="java.lang.AssertionError">
      <stackTrace><![CDATA[java.lang.AssertionError: expected:<1> but was:<2>
	at shop.CartTest.fails(CartTest.java:6)
]]></stackTrace>
    </rerunFailure>
    <rerunFailure message="expected:&lt;1&gt; but was:&lt;2&gt;" type="java.lang.AssertionError">
      <stackTrace><![CDATA[java.lang.AssertionError: expected:<1> but was:<2>
	at shop.CartTest.fails(CartTest.java:6)
]]></stackTrace>
    </rerunFailure>
  </testcase>
  <testcase name="flaky" classname="shop.CartTest" time="0">
    <flakyFailure type="java.lang.AssertionError">
      <stackTrace>java.lang.AssertionError
	at shop.CartTest.flaky(CartTest.java:9)
</stackTrace>
    </flakyFailure>
  </testcase>
  <testcase name="throwsUp" classname="shop.CartTest" time="0">
    <error message="&lt;a&gt; &amp; b" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: <a> & b
	at shop.CartTest.throwsUp(CartTest.java:7)
]]></error>
    <rerunError message="&lt;a&gt; &amp; b" type="java.lang.IllegalStateException">
      <stackTrace><![CDATA[java.lang.IllegalStateException: <a> & b
	at shop.CartTest.throwsUp(CartTest.java:7)
]]></stackTrace>
    </rerunError>
    <rerunError message="&lt;a&gt; &amp; b" type="java.lang.IllegalStateException">
      <stackTrace><![CDATA[java.lang.IllegalStateException: <a> & b
	at shop.CartTest.throwsUp(CartTest.java:7)
]]></stackTrace>
    </rerunError>
  </testcase>
  <testcase name="skipped" classname="shop.CartTest" time="0">
    <skipped/>
  </testcase>
</testsuite>