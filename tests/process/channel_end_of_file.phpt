--TEST--
Channel: each worker sees the end of its own, whatever siblings were forked after it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$manager = new GForkManager(3);
for ($i = 0; $i < 3; $i++) {
    $manager->add(Job::class, function (Job $job) use ($i) {
        $job->wait(3600);
        exit(10 + $i);
    });
}
$sockets = $manager->run();
$manager->setCallback('exit', function ($pid, $code) use (&$sockets) {
    echo "code $code\n";
    if ($sockets) {
        fclose(array_shift($sockets));
    }
});
fclose(array_shift($sockets));
$manager->wait(3600);
?>
--EXPECT--
code 10
code 11
code 12
