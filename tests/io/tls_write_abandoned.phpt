--TEST--
TLS: after a write is abandoned in the middle of a record, later writes fail
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

foreach (['cancel', 'removeStream'] as $how) {
    [$client, $server] = tls_pair();
    $task = GAsync::spawn(function () use ($client) {
        while (true) {
            GAsync::fwrite($client, str_repeat('a', 16000));
            $GLOBALS['moved'] = true;
        }
    });
    do {
        $moved = false;
        GAsync::runOnce(0, 0);
    } while ($moved);

    $how === 'cancel' ? $task->cancel() : GAsync::removeStream($client);
    attempt($how, $task->await(...));
    drain($server);
    run_task(fn () => attempt('later', fn () => GAsync::fwrite($client, str_repeat('b', 16000)), 'part-way'));
}
?>
--EXPECT--
cancel: CancelledError
later: RuntimeException
removeStream: RuntimeException
later: RuntimeException
