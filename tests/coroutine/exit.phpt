--TEST--
exit() in a coroutine ends the script, and no generator can catch it
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_without_child_php();
?>
--FILE--
<?php
require __DIR__ . '/../task/helpers.inc';

run_php(<<<'PHP'
    use GaragLib\GAsync\Coroutine\Coroutine;
    GAsync::async(fn () => forever('task'));
    Coroutine::spawn((function () {
        try {
            yield (fn () => exit((yield Coroutine::sleep(0.001)) ?? 3))();
        } catch (Throwable) {
            echo "caught\n";
        }
        echo "not reached\n";
    })())->await();
    echo "not reached\n";
    PHP);
?>
--EXPECT--
task left
status 3
