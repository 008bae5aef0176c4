--TEST--
GEVENT: runs libevent itself, and not the imitation that libev exports
--EXTENSIONS--
gasync
--SKIPIF--
<?php
if (!getenv('TEST_PHP_EXECUTABLE') || !getenv('GASYNC_TEST_PHP_ARGS')) {
    die('skip needs TEST_PHP_EXECUTABLE and GASYNC_TEST_PHP_ARGS');
}
try {
    new GaragLib\GAsync\GDriver\GEVENT();
} catch (RuntimeException) {
    die('skip built without libevent');
}
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

foreach (drivers() as $name) {
    $environment = ['GASYNC_DRIVER' => $name, 'EVENT_SHOW_METHOD' => '1'];
    $output = run_php('GaragLib\GAsync\GAsync::dispatch(0, 1000);', $environment);
    echo $output === '' ? '' : "$name: $output";
}
// The imitation gives libev's version, which begins with 4.
echo preg_match('/^libevent => 2\.\d+\.\d+/m', run_php('gasync', option: '--ri')), "\n";
?>
--EXPECT--
GEVENT: [msg] libevent using: epoll
1
