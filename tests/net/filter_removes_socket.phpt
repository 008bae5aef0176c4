--TEST--
GSocketManager: a filter may remove the socket that it is working for, or throw
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

foreach ([STREAM_FILTER_READ, STREAM_FILTER_WRITE] as $direction) {
    foreach ([fn ($manager) => $manager->dellAllSockets(), fn () => throw new DomainException('mine')] as $act) {
        $manager = loud_manager();
        [$socket, $peer] = adopt($manager);
        Filter::append($socket, $direction, function ($data) use ($manager, $act) {
            $act($manager);
            return $data;
        });
        $direction === STREAM_FILTER_READ ? fwrite($peer, 'in') : $manager->send($socket, 'out');
        unset($socket);
        GAsync::run(3600);
        drain($peer);
        check('closed', feof($peer));
    }
}
?>
--EXPECT--
closed
error DomainException: mine
disconnect
closed
closed
error DomainException: mine
disconnect
closed
