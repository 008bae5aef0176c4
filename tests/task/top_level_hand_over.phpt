--TEST--
A value handed to a top-level wait wins over an unrelated exception, which comes next
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
GAsync::async(function () use ($channel) {
    $channel->send('value');
    throw new RuntimeException('unrelated');
});
attempt($channel->receive(...));
attempt(GAsync::run(...));

GAsync::async(fn () => throw new RuntimeException('before any receiver'));
attempt(fn () => $channel->send('withdrawn'));
attempt($channel->receive(...), 'get_class');
?>
--EXPECT--
"value"
RuntimeException: unrelated
RuntimeException: before any receiver
GaragLib\GAsync\DeadlockError
