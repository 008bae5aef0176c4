--TEST--
With Xdebug, each task has its own backtrace, and parked tasks end cleanly
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
skip_without_env('GASYNC_TEST_XDEBUG');
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

foreach (['', 'exit(3);', 'in_task(fn () => eval("class stdClass {}"));'] as $ending) {
    run_php('require ' . var_export(__DIR__ . '/workload.inc', true) . <<<'PHP'
        ;
        function stack() { return array_intersect(array_column(xdebug_get_function_stack(), 'function'), ['a', 'b']); }
        function a() { settle(); return implode(stack()); }
        function b() { settle(); return implode(stack()); }
        echo json_encode([GAsync::all(['a', 'b']), workload()]), "\n";
        GAsync::async(fn () => forever('parked'));
        settle();
        PHP . $ending, [
        'zend_extension' => getenv('GASYNC_TEST_XDEBUG'),
        'xdebug.mode' => 'develop,coverage',
        'display_errors' => 0,
    ]);
}
?>
--EXPECT--
[["a","b"],[499500,499500,500,499500]]
parked left
status 0
[["a","b"],[499500,499500,500,499500]]
parked left
status 3
[["a","b"],[499500,499500,500,499500]]
status 255
