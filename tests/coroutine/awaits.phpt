--TEST--
A yielded Task or Coroutine is awaited; a coroutine cannot await itself
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$done = GAsync::spawn(fn () => 'done');
$done->await();
$failing = GAsync::spawn(fn () => settle() ?? throw new Exception('failed'));
$coroutine = Coroutine::spawn((function () use ($done, $failing, &$coroutine) {
    $other = Coroutine::spawn((fn () => (yield Coroutine::sleep(0.001)) ?? 'coroutine')());
    echo json_encode([yield $done, yield GAsync::spawn(fn () => 'task'), yield $other]), "\n";
    foreach ([$failing, $coroutine] as $awaited) {
        try {
            yield $awaited;
        } catch (Exception $e) {
            echo describe($e), "\n";
        }
    }
})());
GAsync::run();
?>
--EXPECT--
["done","task","coroutine"]
Exception: failed
LogicException: A coroutine cannot await itself
