--TEST--
GSocketManager: a listener goes on when another acceptor takes the connection that it was told of
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
// Drivers report in different orders, so there is a rival on either side of the listener.
$rivals = [socket_pair()];
[$listener, $port] = serve($manager);
$rivals[] = socket_pair();
$taken = [];
foreach ($rivals as [$socket]) {
    GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(function () use ($listener, &$taken) {
        $taken = $taken ?: [@stream_socket_accept($listener, 0)];
        return true;
    }));
}
settle();
fwrite($rivals[0][1], 'x');
$first = dial($port);
fwrite($rivals[1][1], 'x');
settle();
check('taken', is_resource($taken[0]));
$second = dial($port);
until(fn () => count($manager->getSockets()) === 2);
settle();
?>
--EXPECT--
taken
accept
