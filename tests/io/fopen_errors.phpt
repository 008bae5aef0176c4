--TEST--
GAsync::fopen(): a failure is delivered like a result, and no error handler sees it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

set_error_handler($handler = say('error handler'));
$missing = __DIR__ . '/missing/file';
$error = new DomainException();

attempt('outside a task', fn () => GAsync::fopen('test://', 'r', false, Wrapper::context(open: say('opened'))));
attempt('with a callback', fn () => GAsync::fopen($missing, 'r', callback: say('never')));
attempt('run', fn () => GAsync::run(), 'No such file or directory');
attempt('empty path with a callback', fn () => GAsync::fopen('', 'r', callback: say('never')));
attempt('run', fn () => GAsync::run());

run_task(function () use ($missing, $error) {
    GAsync::defer(say('other work'));
    attempt('missing', fn () => GAsync::fopen($missing, 'r'), 'No such file or directory');
    attempt('silenced', fn () => @GAsync::fopen($missing, 'r'), 'No such file or directory');
    attempt('empty path', fn () => GAsync::fopen('', 'r'));
    attempt('null byte', fn () => GAsync::fopen("a\0b", 'r'));
    attempt('context', fn () => GAsync::fopen(__FILE__, 'r', false, 'no context'));
    attempt('refused', fn () => GAsync::fopen('test://', 'r', false, Wrapper::context(open: fn () => false)));
    attempt('thrown', fn () => GAsync::fopen('test://', 'r', false, Wrapper::context(open: fn () => throw $error)));
});
var_dump(set_error_handler(null) === $handler);
?>
--EXPECT--
outside a task: LogicException
with a callback: null
run: RuntimeException
empty path with a callback: null
run: ValueError
other work
missing: RuntimeException
silenced: RuntimeException
empty path: ValueError
null byte: ValueError
context: TypeError
refused: RuntimeException
thrown: DomainException
bool(true)
