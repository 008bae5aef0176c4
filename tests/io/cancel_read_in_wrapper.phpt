--TEST--
Cancellation: data that a wrapper gives to a read cancelled meanwhile goes to the next read
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$calls = 0;
$stream = Wrapper::open(read: function () use (&$task, &$calls) {
    $task->cancel();
    return ++$calls === 1 ? 'abcdef' : 'later';
});
$task = GAsync::spawn(fn () => GAsync::fread($stream, 2));
attempt('cancelled', $task->await(...));
var_dump(ftell($stream), fread($stream, 1));
run_task(fn () => var_dump(GAsync::fread($stream, 5)));
?>
--EXPECT--
cancelled: CancelledError
int(0)
string(1) "a"
string(5) "bcdef"
