--TEST--
Autoloaders that need each other's class end as recursion does, and do not deadlock
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

spl_autoload_register(function (string $class) {
    GAsync::yield();
    $other = $class === 'A' ? 'B' : 'A';
    echo "$class sees ", json_encode([class_exists($class), class_exists($other)]), "\n";
    eval("class $class {}");
});
attempt(fn () => GAsync::map(['A', 'B'], 'class_exists'));
?>
--EXPECTF--
%AB sees %A[false,false]%A[false,true]
[true,true]
