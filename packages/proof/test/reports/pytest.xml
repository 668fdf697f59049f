<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="3" failures="2" skipped="2" tests="21" time="0.163" timestamp="2026-12-31T09:23:52.908395+00:00" hostname="host"><testcase classname="" name="tests.test_broken" time="0.000"><error message="collection failure">ImportError while importing test module '/checkout/tests/test_broken.py'.
Hint: make sure your test modules/packages have valid Python names.
Traceback:
../../py/lib/python3.15/importlib/__init__.py:88: in import_module
    return _bootstrap._gcd_import(name[level:], package, level)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
tests/test_broken.py:1: in &lt;module&gt;
    import missing
E   ModuleNotFoundError: No module named 'missing'</error></testcase><testcase classname="tests.test_cart" name="test_adds" time="0.001" /><testcase classname="tests.test_cart" name="test_fails" time="0.001"><failure message="assert 1 == 2">&gt;   def test_fails(): assert 1 == 2
                      ^^^^^^^^^^^^^
E   assert 1 == 2

tests/test_cart.py:3: AssertionError</failure></testcase><testcase classname="tests.test_cart" name="test_skipped" time="0.000"><skipped type="pytest.skip" message="later">/checkout/tests/test_cart.py:4: later</skipped></testcase><testcase classname="tests.test_cart" name="test_known" time="0.001"><skipped type="pytest.xfail" message="" /></testcase><testcase classname="tests.test_cart" name="test_known_passes" time="0.000" /><testcase classname="tests.test_cart.TestCart.TestEmpty" name="test_costs_nothing" time="0.000" /><testcase classname="tests.test_cart.TestCart" name="test_adds" time="0.000" /><testcase classname="tests.test_cart" name="test_doubles[1]" time="0.001" /><testcase classname="tests.test_cart" name="test_doubles[2_0]" time="0.001" /><testcase classname="tests.test_cart" name="test_doubles[2_1]" time="0.000" /><testcase classname="tests.test_cart" name="test_odd[&lt;a&gt; &amp; &quot;b&quot; \xe9 \u6a5f]" time="0.002" /><testcase classname="tests.test_cart" name="test_odd[a::b/c.py]" time="0.001" /><testcase classname="tests.test_cart" name="test_odd[/checkout/tests/test_cart.py]" time="0.001" /><testcase classname="tests.test_cart" name="test_teardown" time="0.001"><error message="failed on teardown with &quot;RuntimeError: teardown&quot;">@pytest.fixture
    def leaky():
        yield
&gt;       raise RuntimeError("teardown")
E       RuntimeError: teardown

tests/test_cart.py:21: RuntimeError</error></testcase><testcase classname="tests.test_cart" name="test_both" time="0.000"><failure message="assert False">leaky = None

&gt;   def test_both(leaky): assert False
                          ^^^^^^^^^^^^
E   assert False

tests/test_cart.py:23: AssertionError</failure></testcase><testcase classname="tests.test_cart" name="test_both" time="0.000"><error message="failed on teardown with &quot;RuntimeError: teardown&quot;">@pytest.fixture
    def leaky():
        yield
&gt;       raise RuntimeError("teardown")
E       RuntimeError: teardown

tests/test_cart.py:21: RuntimeError</error></testcase><testcase classname="tests.test_cart" name="test_flaky" time="0.002" /><testcase classname="tests.test_cart" name="test_flaky" time="0.000" /><testcase classname="tests.test_cart.TestSub" name="test_sub" time="0.001" /></testsuite></testsuites>