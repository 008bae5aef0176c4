--TEST--
GAsync::addStream() and removeStream(): their argument errors
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/streams.inc';

[$socket, $closed] = socket_pair();
fclose($closed);
foreach ([0, 3, -1] as $type) {
    attempt("add $type", fn () => GAsync::addStream($socket, $type, new GStream()));
    attempt("remove $type", fn () => GAsync::removeStream($socket, $type));
}
attempt('add closed', fn () => GAsync::addStream($closed, 1, new GStream()));
attempt('add context', fn () => GAsync::addStream(stream_context_create(), 1, new GStream()));
attempt('add int', fn () => GAsync::addStream(stream: 1, type: 1, assoc: new GStream()));
attempt('remove unknown', fn () => GAsync::removeStream($socket));
attempt('remove closed', fn () => GAsync::removeStream(stream: $closed, type: 2));
attempt('remove string', fn () => GAsync::removeStream('1'));
attempt('remove null', fn () => GAsync::removeStream(null));
attempt('remove int', fn () => GAsync::removeStream((int) $socket));
GAsync::run(3600);
?>
--EXPECT--
add 0: InvalidArgumentException
remove 0: InvalidArgumentException
add 3: InvalidArgumentException
remove 3: InvalidArgumentException
add -1: InvalidArgumentException
remove -1: InvalidArgumentException
add closed: InvalidArgumentException
add context: InvalidArgumentException
add int: InvalidArgumentException
remove unknown: null
remove closed: null
remove string: InvalidArgumentException
remove null: InvalidArgumentException
remove int: TypeError
