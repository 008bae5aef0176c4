--TEST--
At the end of the script, tasks unwind through every construct, and a wait there throws
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync, Pool, Semaphore};

require __DIR__ . '/helpers.inc';

$semaphore = new Semaphore(1);
$pool = new Pool(fn () => 'item', 1, reset: fn () => print("reset\n"));
GAsync::async(function () {
    try {
        forever();
    } catch (Throwable) {
        echo "caught\n";
    } finally {
        attempt(GAsync::yield(...));
        attempt(fn () => GAsync::shield(fn () => GAsync::delay(0)), 'get_class');
        attempt(fn () => GAsync::usleep(0), 'get_class');
        GAsync::spawn(fn () => print("ran\n"));
    }
});
GAsync::async(fn () => GAsync::timeout(1000, fn () => GAsync::all([fn () => forever('member')])));
GAsync::async(fn () => $semaphore->with(fn () => $pool->with(fn () => forever('holder'))));
GAsync::async(fn () => $semaphore->with(fn () => print("ran\n")));
GAsync::async(fn () => (new Fiber(fn () => (new Fiber('forever'))->start('nested')))->start());
GAsync::async(fn () => iterator_to_array((fn () => yield forever('generator'))()));
GAsync::async(fn () => Channel::select([new Channel(), new Channel()]));
GAsync::async(function () {
    try {
        ob_start();
        echo 'buffered ';
        Fiber::suspend();
    } finally {
        echo "bare left\n";
    }
});
settle();
echo "end\n";
?>
--EXPECT--
end
LogicException: Cannot wait after the end of the script
LogicException
LogicException
holder left
nested left
generator left
buffered bare left
member left
