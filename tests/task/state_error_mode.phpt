--TEST--
A constructor that turns warnings into exceptions does so only in its own task
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

final class SlowWrapper
{
    public $context;

    // phpcs:ignore PSR1.Methods.CamelCapsMethodName
    public function dir_opendir(): bool
    {
        settle();
        return false;
    }
}

stream_wrapper_register('slow', SlowWrapper::class);
GAsync::all([
    fn () => attempt(fn () => new DirectoryIterator('slow://'), 'get_class'),
    fn () => attempt(fn () => fopen(__DIR__ . '/missing', 'r')),
]);
?>
--EXPECTF--
Warning: fopen(%smissing): Failed to open stream: No such file or directory in %s on line %d
false
UnexpectedValueException
