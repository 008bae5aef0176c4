--TEST--
CoroutineTask: a return value whose properties were unset or bound gives no crash
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask, CoroutineTaskReturnValue};

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

attempt(Coroutine::spawn((fn () => [
    yield new CallbackTask(function () {
        $returned = CoroutineTask::retContinue('gone');
        unset($returned->state, $returned->value);
        return $returned;
    }),
    yield new CallbackTask(function () {
        $returned = new CoroutineTaskReturnValue();
        $GLOBALS['bound'] = &$returned->value;
        $GLOBALS['bound'] = 'bound';
        return $returned;
    }),
])())->await(...));
?>
--EXPECT--
[null,"bound"]
