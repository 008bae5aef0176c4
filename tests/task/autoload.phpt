--TEST--
Tasks that need a class while its autoloader waits all get it, from one load
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

spl_autoload_register(function (string $class) {
    echo "loading $class\n";
    settle();
    eval("class $class {}");
});
$first = GAsync::spawn(fn () => get_class(new Slow()));
$second = GAsync::spawn(fn () => class_exists('SLOW'));
GAsync::yield();
echo get_class(new Slow()), "\n";
attempt(fn () => GAsync::all([$first, $second]));
?>
--EXPECT--
loading Slow
Slow
["Slow",true]
