--TEST--
A worker does not run the filters of the sockets that it closes
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/helpers.inc';

class Filter extends php_user_filter
{
    public function filter($in, $out, &$consumed, bool $closing): int
    {
        echo "flushed\n";
        return PSFS_PASS_ON;
    }

    public function onClose(): void
    {
        echo "closed\n";
    }
}

stream_filter_register('loud', Filter::class);
[$near, $far] = gate();
stream_filter_append($near, 'loud', STREAM_FILTER_WRITE);
$sockets = new GSocketManager();
$sockets->addSocket($near);
await_job(fn () => null);
$sockets->dellAllSockets();
?>
--EXPECT--
code 0
flushed
closed
