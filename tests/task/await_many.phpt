--TEST--
await(): every waiter gets the same exception, in order of arrival
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$error = new RuntimeException('failed');
$task = GAsync::spawn(function () use ($error) {
    settle();
    throw $error;
});
GAsync::each([1, 2, 3], function (int $i) use ($task, $error) {
    try {
        $task->await();
    } catch (RuntimeException $e) {
        echo $i, $e === $error ? " same\n" : " other\n";
    }
});
unset($task);
GAsync::run();
echo "not thrown again\n";
?>
--EXPECT--
1 same
2 same
3 same
not thrown again
