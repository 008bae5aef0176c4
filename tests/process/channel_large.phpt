--TEST--
Channel: large data goes both ways at once, complete and in order
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$data = random_bytes(3 << 20);
$echoed = '';
$manager = new GForkManager(1);
$manager->add(Job::class, function (Job $job) {
    $job->received = $job->send(...);
    $job->wait(3600);
});
$manager->setCallback('connect', fn ($pid, $socket) => GAsync::fwrite($socket, $data));
$manager->setCallback('receive', function ($pid, $socket, $bytes) use (&$echoed, $data) {
    $echoed .= $bytes;
    if (strlen($echoed) === strlen($data)) {
        fclose($socket);
    }
});
$manager->setCallback('exit', fn ($pid, $code) => print("code $code\n"));
$manager->wait(3600);
show('same', fn () => $echoed === $data);
?>
--EXPECT--
code 0
same: true
