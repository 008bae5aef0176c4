--TEST--
Whichever call comes first after a fatal error finds the old tasks gone
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$calls = [
    '$task->isDone()',
    '$task->cancel() ?? $task->isDone()',
    '$channel->trySend(1)',
    'GAsync::all([$task])',
    '$gate->handle->run() ?? $coroutine->isDone()',
];
foreach ($calls as $call) {
    $setup = <<<'PHP'
        $channel = new Channel();
        $task = GAsync::spawn($channel->receive(...));
        $gate = new Gate();
        $coroutine = GaragLib\GAsync\Coroutine\Coroutine::spawn((fn () => print('ran' . yield $gate))());
        register_shutdown_function(fn () => attempt(fn () => CALL));
        in_task(fn () => eval('class stdClass {}'));
        PHP;
    $include = 'require ' . var_export(__DIR__ . '/../coroutine/tasks.inc', true) . ';';
    echo run_command(php_command($include . str_replace('CALL', $call, $setup), ['display_errors' => 0]));
}
?>
--EXPECT--
true
true
false
CancelledError: An awaited task was cancelled
true
