--TEST--
The @ operator covers only its own task
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$noisy = fn (string $name) => settle() ?? trigger_error($name);
$loud = @GAsync::spawn($noisy, 'loud');
@GAsync::all([fn () => @$noisy('quiet'), $loud]);
in_task(fn () => var_dump(error_reporting() === (int) ini_get('error_reporting')));
?>
--EXPECTF--
Notice: loud in %s on line %d
bool(true)
