--TEST--
Loop: after exit or a fatal error in any callback, a shutdown function can run the loop
--EXTENSIONS--
gasync
--SKIPIF--
<?php
if (!getenv('TEST_PHP_EXECUTABLE') || !getenv('GASYNC_TEST_PHP_ARGS')) {
    die('skip needs TEST_PHP_EXECUTABLE and GASYNC_TEST_PHP_ARGS');
}
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$places = [
    'callback' => 'GAsync::defer($end);',
    'timer' => 'new GTimer(0, false, $end);',
    'idle' => 'GAsync::addIdle(new GStream(), fn ($idle) => $end(GAsync::removeIdle($idle)));',
    'watcher' => 'GAsync::addStream($a, 2, new Watcher(fn ($s) => $end(GAsync::removeStream($s))));',
];
$script = <<<'PHP'
    use GaragLib\GAsync\{GAsync, GStream, GTimer};
    require '%s/helpers.inc';
    ini_set('display_errors', '0');
    ini_set('log_errors', '0');
    [$a, $b] = readable_socket('shutdown');
    register_shutdown_function(fn () => run_task(fn () => print(GAsync::fread($a, 10))));
    $end = fn () => %s;
    %s
    GAsync::run();
    echo 'not reached';
    PHP;
foreach ($places as $name => $code) {
    $exit = run_php(sprintf($script, __DIR__, 'exit()', $code));
    $fatal = run_php(sprintf($script, __DIR__, 'eval("function f() {} function f() {}")', $code));
    echo "$name: $exit, $fatal\n";
}
?>
--EXPECT--
callback: shutdown, shutdown
timer: shutdown, shutdown
idle: shutdown, shutdown
watcher: shutdown, shutdown
