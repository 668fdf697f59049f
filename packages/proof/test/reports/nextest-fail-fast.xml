<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="4" failures="1" errors="0" uuid="b0c7e2da-4d96-49fe-bcb4-5a82e02c82c8" timestamp="2026-12-31T09:24:00.932+00:00" time="0.307">
    <testsuite name="shop" tests="4" disabled="0" errors="0" failures="1">
        <testcase name="tests::adds" classname="shop" timestamp="2026-12-31T09:24:00.932+00:00" time="0.019">
        </testcase>
        <testcase name="tests::empty::costs_nothing" classname="shop" timestamp="2026-12-31T09:24:00.951+00:00" time="0.019">
        </testcase>
        <testcase name="tests::exits" classname="shop" timestamp="2026-12-31T09:24:00.970+00:00" time="0.019">
        </testcase>
        <testcase name="tests::fails" classname="shop" timestamp="2026-12-31T09:24:00.989+00:00" time="0.248">
            <failure message="thread &apos;tests::fails&apos; (11824) panicked at src/lib.rs:3:23" type="test failure with exit code 101">thread &apos;tests::fails&apos; (11824) panicked at src/lib.rs:3:23:
assertion `left == right` failed
  left: 1
 right: 2
stack backtrace:
   0: __rustc::rust_begin_unwind
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
   1: core::panicking::panic_fmt
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
   2: core::panicking::assert_failed_inner
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:439:17
   3: core::panicking::assert_failed::&lt;i32, i32&gt;
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:394:5
   4: shop::tests::fails
             at ./src/lib.rs:3:23
   5: shop::tests::fails::{{closure}}
             at ./src/lib.rs:3:20
   6: core::ops::function::FnOnce::call_once
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
   7: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.</failure>
            <system-out>
running 1 test
test tests::fails ... FAILED

failures:

failures:
    tests::fails

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 7 filtered out; finished in 0.23s

</system-out>
            <system-err>
thread &apos;tests::fails&apos; (11824) panicked at src/lib.rs:3:23:
assertion `left == right` failed
  left: 1
 right: 2
stack backtrace:
   0: __rustc::rust_begin_unwind
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
   1: core::panicking::panic_fmt
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
   2: core::panicking::assert_failed_inner
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:439:17
   3: core::panicking::assert_failed::&lt;i32, i32&gt;
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:394:5
   4: shop::tests::fails
             at ./src/lib.rs:3:23
   5: shop::tests::fails::{{closure}}
             at ./src/lib.rs:3:20
   6: core::ops::function::FnOnce::call_once
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
   7: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
</system-err>
        </testcase>
    </testsuite>
</testsuites>
