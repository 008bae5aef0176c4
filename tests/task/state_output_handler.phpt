--TEST--
An output handler cannot wait, and a bare suspend takes the task's buffers along
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

in_task(function () {
    ob_start(function (string $text) {
        try {
            GAsync::yield();
        } catch (LogicException $e) {
            return $text . $e->getMessage() . "\n";
        }
    });
    echo 'handler: ';
    ob_end_flush();
});
GAsync::async(function () use (&$fiber) {
    $fiber = Fiber::getCurrent();
    ob_start();
    echo 'inside';
    Fiber::suspend();
    var_dump(ob_get_clean());
});
GAsync::yield();
echo "outside\n";
$fiber->resume();
?>
--EXPECT--
handler: Cannot wait in an output handler
outside
string(6) "inside"
