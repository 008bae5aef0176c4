--TEST--
throw(): ends any kind of wait, and that wait cannot end the next
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

$task = GAsync::spawn(fn () => settle() ?? 'task');
$gate = new Gate();
$coroutine = Coroutine::spawn((function () use ($task, $gate) {
    foreach ([new Gate(), Coroutine::sleep(1000), $task, Coroutine::all([fn () => forever('member')])] as $wait) {
        try {
            yield $wait;
        } catch (Exception $e) {
            echo $e->getMessage(), "\n";
        }
    }
    return yield $gate;
})());
foreach (['gate', 'sleep', 'task', 'all'] as $name) {
    GAsync::yield();
    $coroutine->throw(new Exception($name));
}
GAsync::run();
$gate->handle->run('own value');
attempt(fn () => GAsync::all([$coroutine, $task]));
?>
--EXPECT--
gate
sleep
task
member left
all
["own value","task"]
