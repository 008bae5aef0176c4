--TEST--
GSocketManager: a listener without descriptors reports once, backs off, and serves again
--EXTENSIONS--
gasync
posix
--INI--
log_errors=1
error_log=
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$limits = posix_getrlimit();
foreach (['handler', 'log'] as $way) {
    $manager = loud_manager();
    if ($way === 'log') {
        $manager->setOnErrorCallback(null);
    }
    [, $port] = serve($manager);
    $client = dial($port);
    posix_setrlimit(POSIX_RLIMIT_NOFILE, 64, (int) $limits['hard openfiles']);
    for ($hogs = []; $hog = @fopen(__FILE__, 'r'); $hogs[] = $hog) {
    }
    settle();
    check('few turns', count_turns() + count_turns() + count_turns() < 20);
    $hogs = [];
    until(fn () => count($manager->getSockets()) === 2);
    settle();
    $manager->dellAllSockets();
}
?>
--EXPECT--
error RuntimeException: Cannot accept a connection, and will try again: Too many open files
few turns
accept
gasync: Cannot accept a connection, and will try again: Too many open files
few turns
accept
