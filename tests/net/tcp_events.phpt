--TEST--
GSocketManager: the events of a TCP conversation, on both sides
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

[$server, $client] = [new GSocketManager(), new GSocketManager()];
$log = [];
foreach (['server' => $server, 'client' => $client] as $side => $manager) {
    foreach (['Accept', 'Connect', 'Receive', 'Error', 'Disconnect'] as $event) {
        $manager->{"setOn{$event}Callback"}(function ($socket, ...$rest) use (&$log, $side, $event, $manager) {
            $adopted = in_array($socket, $manager->getSockets(), true) && !stream_get_meta_data($socket)['blocked'];
            $log[$side][] = $event . ($adopted && !$rest && Fiber::getCurrent() ? '' : '?') . $manager->read($socket);
            if ($event === 'Receive') {
                $side === 'server' ? $manager->send($socket, ' pong') : $manager->close($socket);
            } elseif ($event === 'Disconnect') {
                $manager->end();
            }
        });
    }
}
[$listener, $port] = serve($server);
check('real port', $port === port_of($listener));
$socket = $client->createClientSocket('127.0.0.1', $port);
$client->send($socket, ' pi');
$client->send($socket, '');
$client->send($socket, 'ng');
check('no event yet', $log === []);
GAsync::run(3600);
echo implode(', ', $log['server']), "\n", implode(', ', $log['client']), "\n";
var_dump(is_resource($listener), is_resource($socket));
?>
--EXPECT--
real port
no event yet
Accept, Receive ping, Disconnect, Disconnect
Connect, Receive pong, Disconnect
bool(false)
bool(false)
