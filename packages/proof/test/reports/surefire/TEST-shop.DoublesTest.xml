<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.DoublesTest" time="0.399" tests="2" errors="0" skipped="0" failures="0">
  <properties>
  </properties>
  <testcase name="doubles[1]" classname="shop.DoublesTest" time="0.023"/>
  <testcase name="doubles[&lt;a&gt; &amp; &quot;b&quot; é]" classname="shop.DoublesTest" time="0.002"/>
</testsuite>