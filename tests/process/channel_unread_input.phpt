--TEST--
Channel: a worker that ends with unread input is no error, and what it sent arrives
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/helpers.inc';

[$here, $there] = gate();
$manager = start_job(function (Job $job) use ($there) {
    fread($there, 1);
    $job->send('last words');
    exit;
});
$map = $manager->run();
fwrite(current($map), 'never read');
fwrite($here, 'x');
ends(key($map));
$manager->wait(3600);

$manager = start_job(hang(...));
$map = $manager->run();
fwrite(current($map), 'never read');
$manager->kill(key($map));
$manager->wait(3600);
?>
--EXPECT--
sent last words, code 0
signal 15
