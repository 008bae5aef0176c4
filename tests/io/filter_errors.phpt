--TEST--
Filters: an exception or a refusal becomes the request's error
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

set_error_handler(say('error handler'));
run_task(function () {
    $failures = [
        'exception' => [fn () => throw new DomainException('thrown'), 'thrown'],
        'refusal' => [fn () => file_exists('/no/such/file') ?: null, 'filter'],
    ];
    foreach ($failures as $name => [$map, $keyword]) {
        [$socket, $peer] = readable_socket();
        foreach (['socket' => $socket, 'memory' => memory_stream('x')] as $kind => $stream) {
            Filter::append($stream, STREAM_FILTER_ALL, $map);
            attempt("$name, $kind read", fn () => GAsync::fread($stream, 1), $keyword);
            attempt("$name, $kind write", fn () => GAsync::fwrite($stream, 'x'), $keyword);
        }
    }

    [$socket, $peer] = socket_pair();
    stream_filter_append($socket, 'string.rot13', STREAM_FILTER_WRITE);
    fclose($peer);
    attempt('beneath a filter', fn () => GAsync::fwrite($socket, 'x'), 'Broken pipe');
});
?>
--EXPECT--
exception, socket read: DomainException
exception, socket write: DomainException
exception, memory read: DomainException
exception, memory write: DomainException
refusal, socket read: RuntimeException
refusal, socket write: RuntimeException
refusal, memory read: RuntimeException
refusal, memory write: RuntimeException
beneath a filter: RuntimeException
