--TEST--
While one task waits inside the error handler, other tasks still have it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

set_error_handler(function (int $type, string $message) {
    echo "begin $message\n";
    settle(strlen($message));
    echo "end $message\n";
});
GAsync::each(['aaa', 'b', 'ccccc'], 'trigger_error');
trigger_error('top');
?>
--EXPECT--
begin aaa
begin b
begin ccccc
end b
end aaa
end ccccc
begin top
end top
