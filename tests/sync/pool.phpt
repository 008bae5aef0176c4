--TEST--
Pool: opens objects on demand, up to its size, and lends each to one borrower at a time
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$opened = 0;
$pool = new Pool(function () use (&$opened) {
    $object = (object) ['id' => ++$opened, 'busy' => false];
    settle(2);
    return $object;
}, 3);
var_dump($opened);
attempt(fn () => [$pool->with(fn ($object) => $object->id), $pool->with(fn ($object) => $object->id)]);

$order = [];
$shared = GAsync::map(range(0, 19), function (int $i) use ($pool, &$order) {
    return $pool->with(function (object $object) use ($i, &$order) {
        [$shared, $object->busy, $order[]] = [$object->busy, true, $i];
        settle($i % 4 + 3);
        $object->busy = false;
        return $shared;
    });
});
var_dump($opened, array_sum($shared), $order === range(0, 19));
attempt(fn () => new Pool('time', 0), 'get_class');
attempt(fn () => new Pool('time', 1, acquireTimeout: -1), 'get_class');
?>
--EXPECT--
int(0)
[1,1]
int(3)
int(0)
bool(true)
InvalidArgumentException
InvalidArgumentException
