--TEST--
GSocketManager: an event is dropped if its socket is closed before its task starts
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

foreach (['delSocket', 'dellAllSockets', 'fclose', 'GAsync::fclose'] as $way) {
    $manager = loud_manager();
    [$socket, $peer] = adopt($manager);
    fwrite($peer, 'x');
    GAsync::dispatch(10, 0);
    $manager->close($socket);
    match ($way) {
        'delSocket' => $manager->delSocket($socket),
        'dellAllSockets' => $manager->dellAllSockets(),
        'fclose' => fclose($socket),
        'GAsync::fclose' => GAsync::fclose($socket),
    };
    GAsync::run(3600);
    echo "$way: ", count($manager->getSockets()), "\n";
}
?>
--EXPECT--
delSocket: 0
dellAllSockets: 0
fclose: 0
GAsync::fclose: 0
