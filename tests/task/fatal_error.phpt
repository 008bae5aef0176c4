--TEST--
After a fatal error no task runs again, and shutdown functions get an empty loop
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync, Semaphore};

require __DIR__ . '/helpers.inc';

$channel = new Channel(1);
$semaphore = new Semaphore(1);
$receiver = GAsync::spawn($channel->receive(...));
GAsync::async(fn () => $semaphore->with(fn () => GAsync::timeout(1000, fn () => forever('holder'))));
GAsync::async(fn () => (new Fiber('forever'))->start('nested'));
register_shutdown_function(function () use ($channel, $semaphore, $receiver) {
    attempt($receiver->await(...));
    $channel->send('not for the dead receiver');
    attempt($channel->receive(...));
    attempt(fn () => $semaphore->with(fn () => GAsync::map([1, 2], fn ($i) => GAsync::usleep(1) ? $i : 0)));
    GAsync::run();
});
GAsync::all([
    fn () => forever('sibling'),
    function () {
        GAsync::async(fn () => print("ran\n"));
        eval('class stdClass {}');
    },
]);
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class stdClass%A
CancelledError: The awaited task was cancelled
"not for the dead receiver"
[1,2]
