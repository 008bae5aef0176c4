--TEST--
ProcessPool: a cancelled call kills its worker, and a cancelled wait for one kills nothing
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

[$here, $there] = gate();
$pool = new ProcessPool(fn (bool $block = false) => $block && !fread($there, 1) ? 0 : getmypid(), 1);
$pid = $pool();
show('timeout', fn () => GAsync::timeout(0.01, fn () => $pool(true)));
show('children', has_children(...));
show('replaced', fn () => $pool() !== $pid);

$pid = $pool();
$busy = GAsync::spawn($pool, true);
GAsync::delay(0.001);
show('timeout', fn () => GAsync::timeout(0.01, fn () => $pool()));
fwrite($here, 'x');
show('undisturbed', fn () => [$busy->await() === $pid, $pool() === $pid]);
?>
--EXPECTF--
timeout: TimeoutException: %s
children: false
replaced: true
timeout: TimeoutException: %s
undisturbed: [true,true]
