--TEST--
Callbacks and jobs may declare their parameters by reference
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

new GTimer(0, false, function (GTimer &$timer, float &$elapsed) {
    $timer = null;
    echo "timer\n";
});
GAsync::usleep(0, function (&$elapsed) {
    echo get_debug_type($elapsed), "\n";
});
GAsync::run();

$list = [1];
var_dump(GAsync::spawn(function (array &$list, int $step, &$named) {
    $list[] = $step + $named;
    return implode(',', $list);
}, $list, 2, named: 3)->await(), count($list));
?>
--EXPECT--
timer
float
string(3) "1,5"
int(1)
