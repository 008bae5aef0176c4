--TEST--
exit() in a task skips its finally blocks; parked tasks unwind after the shutdown functions
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

run_php(<<<'PHP'
    register_shutdown_function(fn () => print("shutdown\n"));
    GAsync::async(fn () => forever('parked'));
    try {
        GAsync::timeout(1000, fn () => GAsync::all([
            fn () => forever('sibling'),
            function () {
                $object = new Noisy('local');
                try {
                    (new Fiber(fn () => settle() ?? exit(3)))->start();
                } finally {
                    echo "skipped\n";
                }
            },
        ]));
    } finally {
        echo "skipped\n";
    }
    PHP);
run_php('GAsync::async(fn () => forever("parked")); GAsync::defer(fn () => exit(4)); GAsync::run();');
?>
--EXPECT--
local freed
shutdown
parked left
sibling left
status 3
parked left
status 4
