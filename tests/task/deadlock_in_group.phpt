--TEST--
A deadlock under a top-level call cancels its tasks, and one in their clean-up does not hang
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

attempt(fn () => GAsync::all([fn () => forever('a'), fn () => forever('b')]), 'get_class');
attempt(fn () => GAsync::timeout(INF, fn () => forever('c')), 'get_class');
$channel = new Channel();
attempt(fn () => GAsync::all([fn () => GAsync::shield($channel->receive(...))]), 'get_class');
$channel->send(1);
GAsync::run();
echo "end\n";
?>
--EXPECT--
a left
b left
GaragLib\GAsync\DeadlockError
c left
GaragLib\GAsync\DeadlockError
GaragLib\GAsync\DeadlockError
end
