--TEST--
Drivers: the module's information names exactly the libraries that are built in
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/helpers.inc';

ob_start();
(new ReflectionExtension('gasync'))->info();
$info = ob_get_clean();
foreach (['GEV' => 'libev', 'GEVENT' => 'libevent'] as $name => $library) {
    $expected = in_array($name, drivers()) ? '\d+\.\d+' : 'not built in';
    echo "$library: ", preg_match("/^$library => $expected/m", $info), "\n";
}
?>
--EXPECT--
libev: 1
libevent: 1
