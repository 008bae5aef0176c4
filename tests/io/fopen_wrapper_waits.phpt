--TEST--
GAsync::fopen(): while its wrapper waits, other tasks have the program's error handler
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

set_error_handler(fn ($type, $message) => print("handler: $message\n"));
GAsync::async(function () {
    $context = Wrapper::context(open: function () {
        GAsync::usleep(0);
        return !trigger_error('from the wrapper', E_USER_WARNING);
    });
    attempt('fopen', fn () => GAsync::fopen('test://', 'r', false, $context), 'from the wrapper');
    trigger_error('afterwards', E_USER_WARNING);
});
GAsync::async(fn () => trigger_error('from another task', E_USER_WARNING));
GAsync::run();
?>
--EXPECT--
handler: from another task
fopen: RuntimeException
handler: afterwards
