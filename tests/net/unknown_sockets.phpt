--TEST--
GSocketManager: read(), close() and delSocket() ignore unknown and closed resources, and refuse others
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$unknown = tmpfile();
fclose($closed = tmpfile());
foreach (['read', 'close', 'delSocket', 'getQueuedBytes'] as $method) {
    attempt($method, fn () => [$manager->$method($unknown), $manager->$method($closed)]);
    attempt("$method int", fn () => $manager->$method(1));
}
GAsync::run(3600);
check('still open', is_resource($unknown));
?>
--EXPECT--
read: [null,null]
read int: TypeError
close: [null,null]
close int: TypeError
delSocket: [null,null]
delSocket int: TypeError
getQueuedBytes: [0,0]
getQueuedBytes int: TypeError
still open
