--TEST--
GForkManager: the disconnect event tells which children remain
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$manager = new GForkManager(3);
for ($i = 0; $i < 3; $i++) {
    $manager->add(Job::class, fn (Job $job) => $job->wait());
}
$map = $manager->run();
$manager->setCallback('disconnect', function ($pid, $socket, $remaining) use (&$map, $manager) {
    unset($map[$pid]);
    echo count($remaining), $remaining === $map && $manager->run() === $map ? " remain\n" : " differ\n";
    if ($remaining) {
        $manager->kill(reset($remaining));
    }
});
$manager->kill(array_key_first($map));
$manager->wait(3600);
?>
--EXPECT--
2 remain
1 remain
0 remain
