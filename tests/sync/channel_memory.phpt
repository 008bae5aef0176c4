--TEST--
Channel: memory follows the content, not the capacity, and order survives resizing
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_without_zend_alloc();
?>
--FILE--
<?php
use GaragLib\GAsync\Channel;

$before = memory_get_usage();
$channel = new Channel(PHP_INT_MAX);
$sent = $received = $misplaced = 0;
foreach ([[5, 3], [100, 90], [50000, 49000], [10, 1022]] as [$sends, $receives]) {
    while ($sends--) {
        $channel->send($sent++);
    }
    $peak = max($peak ?? 0, memory_get_usage() - $before);
    while ($receives--) {
        $misplaced += $channel->receive() !== $received++;
    }
}
$after = memory_get_usage() - $before;
var_dump($misplaced, count($channel), $peak > 500000, $after < 16384);
?>
--EXPECT--
int(0)
int(0)
bool(true)
bool(true)
