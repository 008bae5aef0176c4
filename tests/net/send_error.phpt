--TEST--
GSocketManager: send() checks the stream, then the manager, then the peer
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $unknown] = adopt($manager);
[$listener] = serve($manager);
[$udp] = serve($manager, 'udp');
fclose($closed = tmpfile());

attempt('int', fn () => $manager->send(1, 'x', 'peer'));
attempt('closed', fn () => $manager->send($closed, 'x', 'peer'));
attempt('unknown', fn () => $manager->send($unknown, 'x', 'peer'));
attempt('listener', fn () => $manager->send($listener, 'x'));
attempt('peer on a byte stream', fn () => $manager->send($socket, '', '127.0.0.1:1'));
foreach (['', '127.0.0.1', '127.0.0.1:', ':1', '127.0.0.1:65536', '127.0.0.1:x'] as $peer) {
    attempt("peer '$peer'", fn () => $manager->send($udp, 'x', $peer));
}
$manager->close($socket);
attempt('closing', fn () => $manager->send($socket, '', 'peer'));
$manager->end();
GAsync::run(3600);
var_dump(drain($unknown));
?>
--EXPECT--
int: InvalidArgumentException
closed: InvalidArgumentException
unknown: LogicException
listener: LogicException
peer on a byte stream: InvalidArgumentException
peer '': InvalidArgumentException
peer '127.0.0.1': InvalidArgumentException
peer '127.0.0.1:': InvalidArgumentException
peer ':1': InvalidArgumentException
peer '127.0.0.1:65536': InvalidArgumentException
peer '127.0.0.1:x': InvalidArgumentException
closing: LogicException
string(0) ""
