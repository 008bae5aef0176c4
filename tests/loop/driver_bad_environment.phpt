--TEST--
Loop: a bad GASYNC_DRIVER is an exception at first use, and init() recovers from it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/helpers.inc';

putenv('GASYNC_DRIVER=unknown');
[$socket, $peer] = readable_socket();
attempt('run', fn () => GAsync::run());
attempt('dispatch', fn () => GAsync::dispatch(0, 1));
attempt('addStream', fn () => GAsync::addStream($socket, null, new GStream()));
GAsync::init('GStream');
GAsync::fread($socket, 1, var_dump(...));
GAsync::run(3600);
?>
--EXPECT--
run: InvalidArgumentException
dispatch: InvalidArgumentException
addStream: InvalidArgumentException
string(1) "x"
