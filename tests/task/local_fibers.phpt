--TEST--
TaskLocal: a plain Fiber sees its resumer's values, and its own with() stays inside it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\TaskLocal;

require __DIR__ . '/helpers.inc';

$local = new TaskLocal();
$body = function () use ($local) {
    $fiber = new Fiber(function () use ($local) {
        $seen = $local->get();
        return [$seen, $local->with('fiber', fn () => Fiber::suspend() ?? $local->get())];
    });
    $fiber->start();
    $between = $local->get();
    $fiber->resume();
    return [$between, ...$fiber->getReturn()];
};
attempt(fn () => $local->with('top', $body));
attempt(fn () => in_task(fn () => $local->with('task', $body)));
?>
--EXPECT--
["top","top","fiber"]
["task","task","fiber"]
