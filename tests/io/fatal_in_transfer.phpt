--TEST--
Wrappers: after a fatal error in one, a shutdown function has its error handler and the loop
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

register_shutdown_function(function () {
    trigger_error('before the loop', E_USER_WARNING);
    run_task(fn () => var_dump(GAsync::fread(memory_stream('data'), 10)));
    trigger_error('after the loop', E_USER_WARNING);
});
set_error_handler(fn ($type, $message) => print("handler: $message\n"));
$stream = Wrapper::open(read: fn () => eval('function twice() {} function twice() {}'));
run_task(fn () => GAsync::fread($stream, 1));
?>
--EXPECTF--
Fatal error: Cannot redeclare %a
handler: before the loop
string(4) "data"
handler: after the loop
