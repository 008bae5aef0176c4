--TEST--
GDriver: GASYNC_DRIVER chooses the default, and without it that is GEPOLL
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GAsync\GDriver\GDriver;

require __DIR__ . '/helpers.inc';

putenv('GASYNC_DRIVER=GStream');
echo GAsync::getDriver()->getName(), ' ', GDriver::getDriver()->getName(), "\n";
var_dump(GAsync::getDriver() === GAsync::getDriver());

putenv('GASYNC_DRIVER=unknown');
attempt('unknown', fn () => GAsync::init(), 'GASYNC_DRIVER');

putenv('GASYNC_DRIVER');
GAsync::init();
echo GAsync::getDriver()->getName(), ' ', GDriver::getDriver(null)->getName(), "\n";
?>
--EXPECT--
GStream GStream
bool(true)
unknown: InvalidArgumentException
GEPOLL GEPOLL
