--TEST--
GSocketManager: at the end of input, earlier data is announced first and queued output is still sent
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = adopt($manager, size: 3);
$manager->send($socket, payload(1000000));
fwrite($peer, 'abcde');
stream_socket_shutdown($peer, STREAM_SHUT_WR);
settle();
attempt('send', fn () => $manager->send($socket, 'x'), 'closing');
run_task(fn () => check('intact', read_all($peer) === payload(1000000)));
?>
--EXPECT--
receive "abc"
receive "de"
send: LogicException
disconnect
intact
