--TEST--
GAsync::accept(): needs a listener of its own, and fails when that is closed
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
attempt('not a stream', fn () => GAsync::accept(1));
attempt('file', fn () => GAsync::accept(tmpfile()));
attempt('connected', fn () => GAsync::accept(socket_pair()[0]));
attempt('adopted', fn () => GAsync::accept(serve($manager)[0]));
$manager->dellAllSockets();
foreach ([fclose(...), GAsync::fclose(...)] as $close) {
    $server = stream_socket_server('tcp://127.0.0.1:0');
    GAsync::async(fn () => attempt('closed meanwhile', fn () => GAsync::accept($server)));
    run_task(fn () => $close($server));
}
?>
--EXPECT--
not a stream: InvalidArgumentException
file: InvalidArgumentException
connected: InvalidArgumentException
adopted: LogicException
closed meanwhile: RuntimeException
closed meanwhile: RuntimeException
