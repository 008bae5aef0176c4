--TEST--
Wrappers: deprecations and silenced warnings are no failure, and a failed read loses no data
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

set_error_handler(fn ($type, $message) => print("handler: $message\n"));
$read = fn (string $label, Closure $noise) => attempt($label, fn () => GAsync::fread(Wrapper::open(
    read: fn () => [$noise(), 'data'][1],
), 10));

run_task(function () use ($read) {
    $read('deprecation', fn () => trigger_error('deprecated', E_USER_DEPRECATED));
    $read('silenced', fn () => @trigger_error('silenced', E_USER_WARNING));
    $read('own handler', function () {
        set_error_handler(fn () => print("the wrapper's handler\n"));
        trigger_error('handled', E_USER_WARNING);
        restore_error_handler();
    });

    $calls = 0;
    $stream = Wrapper::open(read: function () use (&$calls) {
        if (++$calls === 1) {
            trigger_error('warned', E_USER_WARNING);
        }
        return "piece $calls";
    });
    attempt('warning', fn () => GAsync::fread($stream, 7));
    attempt('then', fn () => GAsync::fread($stream, 7));
});
trigger_error('afterwards', E_USER_WARNING);
?>
--EXPECT--
handler: deprecated
deprecation: "data"
silenced: "data"
the wrapper's handler
own handler: "data"
warning: RuntimeException
then: "piece 1"
handler: afterwards
