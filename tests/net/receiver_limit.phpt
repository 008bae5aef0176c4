--TEST--
GSocketManager: reading pauses at 4096 unfinished receive handlers
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_if_slow();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager, size: 1);
$gate = new GaragLib\GAsync\Channel();
$data = '';
$manager->setOnReceiveCallback(function ($socket) use ($manager, $gate, &$data) {
    $data .= $manager->read($socket);
    iterator_count($gate);
});
fwrite($peer, payload(4200));
fclose($peer);
settle(4300);
echo strlen($data), "\n";
$gate->close();
GAsync::run(3600);
check('intact', $data === payload(4200));
?>
--EXPECT--
4096
intact
