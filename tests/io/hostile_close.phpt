--TEST--
Wrappers: stream_close() and stream_set_option() may use the loop, throw or close the stream
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

// phpcs:disable PSR1.Methods.CamelCapsMethodName -- PHP dictates the names of a wrapper's methods.
class Options
{
    public static Closure $action;
    public $context;

    public function stream_open(): bool
    {
        return true;
    }

    public function stream_set_option(): bool
    {
        return (bool) (self::$action)();
    }
}
stream_wrapper_register('options', Options::class);

$stream = Wrapper::open(close: function () {
    GAsync::dispatch(0, 0);
    throw new DomainException();
});
GAsync::fread($stream, 1, say('never'));
attempt('GAsync::fclose', fn () => GAsync::fclose($stream));
attempt('run', fn () => GAsync::run(3600));

$stream = Wrapper::open(close: fn () => GAsync::dispatch(0, 0), read: say('never'));
GAsync::fread($stream, 1, say('never'));
fclose($stream);
attempt('run', fn () => GAsync::run(3600));

run_task(function () {
    Options::$action = fn () => throw new DomainException();
    attempt('open', fn () => GAsync::fopen('options://', 'r'));
    $stream = fopen('options://', 'r');
    attempt('read', fn () => GAsync::fread($stream, 1));
    Options::$action = fn () => GAsync::addStream($stream, GAsync::STREAM_READ, new Watcher(fn () => true));
    attempt('watched meanwhile', fn () => GAsync::fread($stream, 1));
    GAsync::removeStream($stream);
    Options::$action = fn () => GAsync::fclose($stream);
    attempt('closed meanwhile', fn () => GAsync::fread($stream, 1), 'can be closed now');
    attempt('closed afterwards', fn () => GAsync::fclose($stream));
});
?>
--EXPECT--
GAsync::fclose: DomainException
run: RuntimeException
run: RuntimeException
open: DomainException
read: DomainException
watched meanwhile: LogicException
closed meanwhile: InvalidArgumentException
closed afterwards: null
