--TEST--
GDriver::getDriver(): a new object for each exact name, or an error that names the library
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};
use GaragLib\GAsync\GDriver\GDriver;

require __DIR__ . '/helpers.inc';

foreach (['GStream' => '', 'GEPOLL' => '', 'GEV' => 'libev', 'GEVENT' => 'libevent'] as $name => $library) {
    $class = "GaragLib\\GAsync\\GDriver\\$name";
    $ways = [
        fn () => new $class(),
        fn () => GDriver::getDriver(name: $name),
        fn () => GAsync::init($name) ?? GAsync::getDriver(),
    ];
    echo $name;
    foreach ($ways as $make) {
        try {
            $driver = $make();
            $right = $driver::class === $class && $driver->getName() === $name && $driver !== $make();
        } catch (RuntimeException $e) {
            $right = $library && str_contains($e->getMessage(), $library) && !in_array($name, drivers());
        }
        echo ' ', json_encode($right);
    }
    echo "\n";
}
foreach (['gstream', '', 'GDriver', "GStream\0"] as $name) {
    attempt(json_encode($name), fn () => GDriver::getDriver($name));
}
?>
--EXPECT--
GStream true true true
GEPOLL true true true
GEV true true true
GEVENT true true true
"gstream": InvalidArgumentException
"": InvalidArgumentException
"GDriver": InvalidArgumentException
"GStream\u0000": InvalidArgumentException
