--TEST--
GForkManager: run() forks the oldest jobs up to the limit, and any loop then fills free slots
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$manager = new GForkManager(2);
for ($i = 0; $i < 7; $i++) {
    $manager->add(Job::class, fn (Job $job) => $job->send("$i"));
}
$pids = $numbers = [];
$most = 0;
$manager->setCallback('connect', function ($pid) use (&$pids, &$most) {
    $pids[] = $pid;
    $most = max($most, count(array_filter($pids, alive(...))));
});
$manager->setCallback('receive', function ($pid, $socket, $data) use (&$numbers) {
    $numbers[$pid] = $data;
});

$map = $manager->run();
show('map', fn () => array_values(array_map(get_resource_type(...), $map)));
show('again', fn () => $manager->run() === $map);
show('handled', fn () => $pids);
unset($manager);
GAsync::run(3600);
show('keys', fn () => array_keys($map) === array_slice($pids, 0, 2));
show('order', fn () => implode(array_map(fn ($pid) => $numbers[$pid], $pids)));
show('within the limit', fn () => $most <= 2);
show('children', has_children(...));
?>
--EXPECT--
map: ["stream","stream"]
again: true
handled: []
keys: true
order: "0123456"
within the limit: true
children: false
