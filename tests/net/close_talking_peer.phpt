--TEST--
GSocketManager: a peer that keeps talking through a graceful close still gets every byte
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager, tcp_pair());
settle();
$before = count(descriptors());
$manager->send($socket, payload(3000000));
$manager->close($socket);
run_task(function () use ($peer) {
    for ($data = ''; ($piece = GAsync::fread($peer, 65536)) !== ''; $data .= $piece) {
        @fwrite($peer, 'still here');
        if (strlen($data) + strlen($piece) === 3000000) {
            check('intact', $data . $piece === payload(3000000));
            break;
        }
    }
});
until(fn () => count(descriptors()) === $before - 1);
echo "closed\n";
?>
--EXPECT--
intact
closed
