--TEST--
CoroutineTask: RET_BREAK parks until run(); anything else goes on at once with the task's value
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask, CoroutineTaskReturnValue};

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

$gate = new Gate();
$coroutine = Coroutine::spawn((function () use ($gate) {
    $results = [
        yield new CallbackTask(fn () => CoroutineTask::retContinue('continued')),
        yield new CallbackTask(fn () => CoroutineTask::retContinue()),
        yield new CallbackTask(fn () => 'bare value'),
    ];
    try {
        yield new CallbackTask(fn () => throw new Exception('thrown by run()'));
    } catch (Exception $e) {
        $results[] = $e->getMessage();
    }
    echo "parking\n";
    return [...$results, yield $gate, yield $gate];
})());
$gate->handle->run('by its handle');
$coroutine->run();
attempt($coroutine->await(...));
var_dump(CoroutineTask::retBreak()->state === CoroutineTaskReturnValue::RET_BREAK);
var_dump(CoroutineTask::retContinue()->state === CoroutineTaskReturnValue::RET_CONTINUE);
?>
--EXPECT--
parking
["continued",null,"bare value","thrown by run()","by its handle",null]
bool(true)
bool(true)
