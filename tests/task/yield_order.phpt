--TEST--
yield(): tasks and callbacks take turns in the order of the queue
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

foreach (['a', 'b'] as $name) {
    GAsync::spawn(function () use ($name) {
        for ($i = 1; $i <= 3; $i++) {
            echo "$name$i ";
            GAsync::yield();
        }
    });
}
GAsync::defer(fn () => print('callback '));
GAsync::yield();
echo 'top ';
GAsync::run();
echo "end\n";
?>
--EXPECT--
a1 b1 callback top a2 b2 a3 b3 end
