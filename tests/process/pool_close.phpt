--TEST--
ProcessPool: close() fails waiting callers, lets busy calls finish, and ends workers properly
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

[$here, $there] = gate();
$files = open_files();
$job = function (string $name) use ($there) {
    $GLOBALS['own'] = new Loud("$name worker's object");
    return $name === 'busy' ? fread($there, 4) : $name;
};

$pool = new ProcessPool($job, 2);
$pool('idle');
$pool->close();
show('children', has_children(...));
show('closed', fn () => $pool('x'));
$pool->close();

$pool = new ProcessPool($job, 1);
$busy = GAsync::spawn($pool, 'busy');
$waiting = GAsync::spawn($pool, 'waiting');
GAsync::delay(0.001);
$pool->close();
show('waiting', $waiting->await(...));
fwrite($here, 'done');
GAsync::run(3600);
show('busy', $busy->await(...));
show('children', has_children(...));
show('descriptors', fn () => array_diff(open_files(), $files));

$pool = new ProcessPool($job, 1);
$pool('last');
?>
--EXPECT--
idle worker's object destructed
children: false
closed: RuntimeException: The pool is closed
waiting: RuntimeException: The pool is closed
busy worker's object destructed
busy: "done"
children: false
descriptors: []
last worker's object destructed
