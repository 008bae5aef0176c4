--TEST--
GSocketManager: a socket closed with fclose() is forgotten without events, whatever its state
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$states = [
    'quiet' => fn ($manager, $socket, $peer) => null,
    'blocked' => fn ($manager, $socket, $peer) => $manager->send($socket, payload(1000000)),
    'paused' => fn ($manager, $socket, $peer) => fwrite($peer, 'more than the limit'),
];
foreach ($states as $name => $prepare) {
    $manager = loud_manager();
    $manager->setOnReceiveCallback(null);
    $manager->setSocketLimits(receiveBytes: 4);
    [$socket, $peer] = adopt($manager);
    $prepare($manager, $socket, $peer);
    settle(2);
    $manager->send($socket, 'unflushed');
    fclose($socket);
    fclose(serve($manager)[0]);
    [$udp, $port] = serve($manager, 'udp');
    $manager->send($udp, 'unflushed', "127.0.0.1:$port");
    fclose($udp);
    $newcomers = socket_pair();
    GAsync::run(3600);
    echo "$name: ", json_encode([$manager->getSockets(), ...array_map(drain(...), $newcomers)]), "\n";
}
?>
--EXPECT--
quiet: [[],"",""]
blocked: [[],"",""]
paused: [[],"",""]
