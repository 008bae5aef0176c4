--TEST--
A worker neither flushes nor writes into the parent's output buffers
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/helpers.inc';

ob_start(fn ($text) => "[$text]");
echo 'buffered ';
ob_start();
$manager = start_job(function () {
    echo 'worker at level ', ob_get_level(), "\n";
    while (@ob_end_flush()) {
    }
});
$manager->setCallback('exit', null);
$manager->wait(3600);
echo 'once';
?>
--EXPECT--
worker at level 0
[buffered once]
