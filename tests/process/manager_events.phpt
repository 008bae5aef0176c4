--TEST--
GForkManager: a child's events come in order, in fibers, with exit last
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$manager = new GForkManager(4);
$events = $sockets = [];
foreach (['connect', 'receive', 'disconnect', 'error', 'exit', 'accept'] as $type) {
    $manager->setCallback($type, function ($pid, ...$rest) use ($type, &$events, &$sockets) {
        $sockets[$pid] ??= $rest[0];
        $events[$pid][] = $type . (Fiber::getCurrent() ? '' : ' outside a fiber') . json_encode(match ($type) {
            'receive' => [$rest[0] === $sockets[$pid], $rest[1]],
            'disconnect' => [$rest[0] === $sockets[$pid], is_resource($rest[0]), isset($rest[1][$pid])],
            'error' => [$rest[0]::class, $rest[0]->getMessage()],
            'exit' => $rest,
            default => [is_resource($rest[0])],
        });
        GAsync::msleep(1);
    });
}
for ($i = 0; $i < 12; $i++) {
    $manager->add(Job::class, function (Job $job) {
        $job->send('x');
        throw new DomainException('no');
    });
}
// The first are dead before the loop looks.
array_map(ends(...), array_keys($manager->run()));
$manager->wait(3600);
print_r(array_count_values(array_map(fn ($list) => implode("\n", $list), $events)));
?>
--EXPECT--
Array
(
    [connect[true]
receive[true,"x"]
disconnect[true,true,false]
error["RuntimeException","DomainException: no"]
exit[1,null]] => 12
)
