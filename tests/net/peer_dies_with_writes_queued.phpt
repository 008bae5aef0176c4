--TEST--
GSocketManager: a peer that dies with writes queued costs one error, and its last words arrive
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

foreach ([socket_pair(), tcp_pair()] as $pair) {
    $manager = loud_manager();
    [$socket, $peer] = adopt($manager, $pair);
    fill($socket);
    $manager->send($socket, payload(5000000));
    settle();
    fwrite($peer, 'too much');
    fclose($peer);
    $manager->send($socket, 'more');
    GAsync::run(3600);
    var_dump(is_resource($socket));
}
?>
--EXPECTF--
receive "too much"
error RuntimeException: %s
disconnect
bool(false)
receive "too much"
error RuntimeException: %s
disconnect
bool(false)
