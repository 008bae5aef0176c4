--TEST--
GSocketManager: any handler may remove its socket, in any way, and drop the manager
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$ways = [
    fn ($manager, $socket) => $manager->delSocket($socket),
    fn ($manager, $socket) => fclose($socket),
    fn ($manager, $socket) => GAsync::fclose($socket),
    fn ($manager, $socket) => $manager->fork(),
];
foreach (['Accept', 'Connect', 'Receive', 'Error', 'Disconnect'] as $event) {
    $calls = 0;
    foreach ($ways as $remove) {
        $manager = new GSocketManager();
        $manager->setOnErrorCallback(fn () => null);
        $manager->{"setOn{$event}Callback"}(function ($socket) use (&$manager, &$calls, $event, $remove) {
            $calls++;
            $manager->{"setOn{$event}Callback"}(null);
            $remove($manager, $socket);
            $manager->dellAllSockets();
            $manager = null;
            gc_collect_cycles();
            GAsync::usleep(0);
        });
        $port = serve($manager)[1];
        $manager->send($manager->createClientSocket('127.0.0.1', $port), 'x');
        $manager->send($manager->createClientSocket('127.0.0.1', $port), 'y');
        reset_connection(...adopt($manager, tcp_pair()));
        $weak = WeakReference::create($manager);
        GAsync::run(3600);
        $weak->get() and print "the manager is still there\n";
    }
    echo "$event: $calls\n";
}
?>
--EXPECT--
Accept: 4
Connect: 4
Receive: 4
Error: 4
Disconnect: 4
