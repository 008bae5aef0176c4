--TEST--
GSocketManager: a child forked in a handler leaves the parent's listener and connection working
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$listener, $port] = serve($manager);
$manager->setOnAcceptCallback(function ($socket) use ($manager) {
    $pid = pcntl_fork();
    if ($pid === 0) {
        GAsync::fork();
        $manager->fork();
        echo "child\n";
        exit;
    }
    pcntl_waitpid($pid, $status);
    $manager->send($socket, "parent, status $status");
});
foreach ([1, 2] as $i) {
    $clients[$i] = dial($port);
    echo GAsync::spawn(fn () => GAsync::fread($clients[$i], 100))->await(), "\n";
}
?>
--EXPECT--
child
parent, status 0
child
parent, status 0
