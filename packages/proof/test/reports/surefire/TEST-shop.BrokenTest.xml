<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.BrokenTest" time="0" tests="3" errors="3" skipped="0" failures="0">
  <properties>
  </properties>
  <testcase name="loads" classname="shop.BrokenTest" time="0">
    <error type="java.lang.ExceptionInInitializerError"><![CDATA[java.lang.ExceptionInInitializerError
	at shop.BrokenTest.<clinit>(BrokenTest.java:1)
]]></error>
    <rerunError message="Could not initialize class shop.BrokenTest" type="java.lang.NoClassDefFoundError">
      <stackTrace><![CDATA[java.lang.NoClassDefFoundError: Could not initialize class shop.BrokenTest
	at shop.BrokenTest.<clinit>(BrokenTest.java:1)
]]></stackTrace>
    </rerunError>
    <rerunError message="Could not initialize class shop.BrokenTest" type="java.lang.NoClassDefFoundError">
      <stackTrace><![CDATA[java.lang.NoClassDefFoundError: Could not initialize class shop.BrokenTest
	at shop.BrokenTest.<clinit>(BrokenTest.java:1)
]]></stackTrace>
    </rerunError>
  </testcase>
</testsuite>