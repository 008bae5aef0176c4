--TEST--
ProcessPool: workers are forked at once, keep their state, and do not keep the loop alive
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

$state = 'at construction';
$pool = new ProcessPool(function () {
    static $calls = 0;
    return [getmypid(), ++$calls, $GLOBALS['state']];
}, 2);
$state = 'later';
$results = array_map(fn () => $pool(), range(1, 6));
show('workers', fn () => count(array_diff(array_unique(array_column($results, 0)), [getmypid()])));
show('calls', fn () => array_column($results, 1));
show('state', fn () => array_unique(array_column($results, 2)));
GAsync::run(3600);
unset($pool);
show('children', has_children(...));
?>
--EXPECT--
workers: 2
calls: [1,1,2,2,3,3]
state: ["at construction"]
children: false
