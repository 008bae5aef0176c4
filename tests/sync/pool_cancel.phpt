--TEST--
Pool: an object is neither lost nor doubled when a cancellation races its hand-over or its check
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$pool = new Pool(fn () => new Noisy('object'), 1, check: fn () => settle(2) ?? true);
in_task(function () use ($pool) {
    $waiters = $pool->with(function () use ($pool) {
        $waiters = array_map(fn ($i) => GAsync::spawn($pool->with(...), fn () => print("$i borrows\n")), [0, 1, 2]);
        settle();
        $waiters[0]->cancel();
        return $waiters;
    });
    $waiters[1]->cancel();
    $waiters[2]->await();
});
echo "closing\n";
$pool->close();
?>
--EXPECT--
2 borrows
closing
object freed
