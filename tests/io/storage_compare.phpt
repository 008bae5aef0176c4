--TEST--
GResourceStorage: two are equal only if they hold the same entries
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/streams.inc';

$storage = new GResourceStorage();
$storage[STDIN] = 'value';
$copy = clone $storage;
attempt('empty', fn () => $storage == new GResourceStorage());
attempt('clone', fn () => $storage == $copy);
$copy[STDIN] = 'other';
attempt('other value', fn () => $storage == $copy);
$copy = new GResourceStorage();
$copy[STDOUT] = 'value';
attempt('other resource', fn () => $storage == $copy);
attempt('other type', fn () => [$storage == true, $storage == new stdClass()]);
$storage[STDIN] = $storage;
$copy = clone $storage;
$copy[STDIN] = $copy;
attempt('recursive', fn () => $storage == $copy);
?>
--EXPECT--
empty: false
clone: true
other value: false
other resource: false
other type: [true,false]
recursive: Error
