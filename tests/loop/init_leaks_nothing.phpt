--TEST--
GAsync::init(): repeating it with every driver leaks no descriptor and no memory
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = readable_socket();
$drivers = drivers();
$cycle = function () use ($socket, $drivers) {
    foreach ($drivers as $name) {
        GAsync::init($name);
        GAsync::addStream($socket, null, new GStream());
        GAsync::addIdle(new GStream());
        GAsync::sleep(3600, fn () => null);
        new GTimer(3600e6, true);
        GAsync::runOnce();
    }
    GAsync::init();
};

$descriptors = descriptors();
$cycle();
$memory = memory_get_usage();
for ($i = 0; $i < 20; $i++) {
    $cycle();
}
var_dump(memory_get_usage() - $memory);
var_dump(descriptors() === $descriptors);
?>
--EXPECT--
int(0)
bool(true)
