--TEST--
A failure that nobody awaited is reported as uncaught at the end of the request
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

run_php('$task = GAsync::spawn(fn () => throw new Exception("kept")); GAsync::run(); echo "end\n";');
run_php(<<<'PHP'
    set_exception_handler(fn ($e) => print('handler: ' . describe($e) . "\n"));
    $task = GAsync::spawn(fn () => throw new Exception('kept'));
    GAsync::run();
    PHP);
?>
--EXPECTF--
end

Fatal error: Uncaught Exception: kept in %A
status 255
handler: Exception: kept
status 0
