--TEST--
run() twice, late, during another kind of wait, or after the end does nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

$first = new Gate();
$second = new Gate();
$coroutine = Coroutine::spawn((function () use ($first, $second, &$coroutine) {
    $results = [yield $first];
    $coroutine->run('while running');
    return [...$results, yield $second, yield Coroutine::sleep(0), yield GAsync::spawn(fn () => 'task')];
})());
$first->handle->run('one');
$first->handle->run('twice');
$first->handle->throw(new Exception('late'));
$second->handle->run('two');
$coroutine->run('during the sleep');
attempt($coroutine->await(...));
$coroutine->run('after the end');
$coroutine->throw(new Exception('after the end'));
$coroutine->cancel();
attempt($second->handle->await(...));
?>
--EXPECT--
["one","two",null,"task"]
["one","two",null,"task"]
