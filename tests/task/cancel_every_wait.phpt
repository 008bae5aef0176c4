--TEST--
cancel(): reaches every kind of wait, runs finally, passes catch (Exception), and leaves no work
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync, Pool, Semaphore, TaskGroup};

require __DIR__ . '/helpers.inc';

[$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
$semaphore = new Semaphore(1);
$pool = new Pool(fn () => new stdClass(), 1);
$holder = GAsync::spawn(fn () => $semaphore->with(fn () => $pool->with(fn () => forever())));
$waits = [
    'yield' => fn () => settle(PHP_INT_MAX),
    'delay' => fn () => GAsync::delay(1000),
    'sleep' => fn () => GAsync::sleep(1000),
    'fread' => fn () => GAsync::fread($near, 1),
    'fwrite' => fn () => GAsync::fwrite($near, str_repeat('x', 4 << 20)),
    'await' => $holder->await(...),
    'send' => fn () => (new Channel())->send(1),
    'receive' => fn () => (new Channel())->receive(),
    'select' => fn () => Channel::select([new Channel(), new Channel()]),
    'foreach' => fn () => iterator_to_array(new Channel()),
    'semaphore' => fn () => $semaphore->with(fn () => 1),
    'pool' => fn () => $pool->with(fn () => 1),
    'all' => fn () => GAsync::all(['forever', 'forever']),
    'any' => fn () => GAsync::any(['forever', 'forever']),
    'race' => fn () => GAsync::race(['forever', 'forever']),
    'map' => fn () => GAsync::map([null, null], 'forever'),
    'each' => fn () => GAsync::each([null, null], 'forever', 1),
    'group' => fn () => GAsync::group(fn (TaskGroup $group) => $group->spawn('forever')),
    'timeout' => fn () => GAsync::timeout(1000, 'forever'),
    'fiber' => fn () => (new Fiber('forever'))->start(),
];
foreach ($waits as $name => $wait) {
    $task = GAsync::spawn(function () use ($name, $wait) {
        try {
            $wait();
            echo 'returned ';
        } catch (Exception) {
            echo 'caught ';
        } finally {
            echo "$name: ";
        }
    });
    settle();
    $task->cancel();
    attempt($task->await(...), 'get_class');
}
$holder->cancel();
GAsync::run();
echo "no work left\n";
?>
--EXPECT--
yield: GaragLib\GAsync\CancelledError
delay: GaragLib\GAsync\CancelledError
sleep: GaragLib\GAsync\CancelledError
fread: GaragLib\GAsync\CancelledError
fwrite: GaragLib\GAsync\CancelledError
await: GaragLib\GAsync\CancelledError
send: GaragLib\GAsync\CancelledError
receive: GaragLib\GAsync\CancelledError
select: GaragLib\GAsync\CancelledError
foreach: GaragLib\GAsync\CancelledError
semaphore: GaragLib\GAsync\CancelledError
pool: GaragLib\GAsync\CancelledError
all: GaragLib\GAsync\CancelledError
any: GaragLib\GAsync\CancelledError
race: GaragLib\GAsync\CancelledError
map: GaragLib\GAsync\CancelledError
each: GaragLib\GAsync\CancelledError
group: GaragLib\GAsync\CancelledError
timeout: GaragLib\GAsync\CancelledError
fiber: GaragLib\GAsync\CancelledError
no work left
