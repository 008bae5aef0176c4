--TEST--
Wrappers and filters: exit in one ends the script, with the program's error handler back
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

set_error_handler(fn ($type, $message) => print("handler: $message\n"));
register_shutdown_function(function () {
    trigger_error('at shutdown', E_USER_WARNING);

    [$socket, $peer] = readable_socket();
    Filter::append($socket, STREAM_FILTER_READ, fn () => exit("exit in a filter\n"));
    GAsync::fread($socket, 1, say('never'));
    GAsync::run(3600);
    echo "never\n";
});
run_task(function () {
    $stream = Wrapper::open(write: function () use (&$stream) {
        GAsync::removeStream($stream);
        exit("exit in a wrapper\n");
    });
    try {
        GAsync::fwrite($stream, 'x');
    } catch (RuntimeException) {
        echo "the request was removed\n";
    }
});
echo "never\n";
?>
--EXPECT--
exit in a wrapper
handler: at shutdown
the request was removed
exit in a filter
