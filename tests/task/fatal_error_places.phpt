--TEST--
A fatal error ends the script cleanly wherever it strikes
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$places = [
    'fatal();',
    'GAsync::defer("fatal"); GAsync::run();',
    'in_task(fn () => (new Fiber("fatal"))->start());',
    '(new Fiber(fn () => in_task("fatal")))->start();',
    'GAsync::each((fn () => yield fatal())(), "time");',
    'in_task(function () { $list = [1, 2]; ob_start(); usort($list, fn () => settle() ?? fatal()); });',
    'spl_autoload_register(fn () => settle() ?? fatal()); GAsync::map(["A", "A"], "class_exists");',
    'GAsync::async(fn () => Fiber::suspend($GLOBALS["f"] = Fiber::getCurrent()) ?? fatal());
        in_task(fn () => $GLOBALS["f"]->resume());',
    'GaragLib\GAsync\Coroutine\Coroutine::spawn((fn () => fatal(yield GAsync::spawn("time")))())->await();',
];
foreach ($places as $place) {
    run_php(<<<'PHP'
        function fatal() { eval('class stdClass {}'); }
        register_shutdown_function(fn () => print(GAsync::race(['forever', fn () => 'shutdown, '])));
        GAsync::async(fn () => forever('parked'));
        settle();
        PHP . $place, ['display_errors' => 0]);
}

// This one strikes between two tasks, when the stack belongs to neither.
run_php(<<<'PHP'
    GAsync::async(fn () => forever('parked'));
    GAsync::async(fn () => new class { function __destruct() { eval('class stdClass {}'); } });
    GAsync::run();
    PHP, ['display_errors' => 0]);
?>
--EXPECT--
shutdown, status 255
shutdown, status 255
shutdown, status 255
shutdown, status 255
shutdown, status 255
shutdown, status 255
shutdown, status 255
shutdown, status 255
shutdown, status 255
status 255
