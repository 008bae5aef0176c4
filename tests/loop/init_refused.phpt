--TEST--
GAsync::init(): refuses pending work before it checks the name, and a bad name changes nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = socket_pair();
$work = [
    'callback' => fn () => GAsync::defer(fn () => null),
    'task' => fn () => GAsync::async(fn () => null),
    'read' => fn () => GAsync::fread($socket, 1, fn () => null),
    'write' => fn () => GAsync::fwrite(fopen('php://memory', 'w'), 'x', fn () => null),
];
fwrite($peer, 'x');
foreach ($work as $name => $add) {
    $add();
    attempt($name, fn () => GAsync::init('unknown'));
    GAsync::run();
}

$driver = GAsync::getDriver();
new GTimer(0, false, say('the timer is intact'));
attempt('bad name', fn () => GAsync::init(driver: 'unknown'));
var_dump(GAsync::getDriver() === $driver);
GAsync::run();
?>
--EXPECT--
callback: LogicException
task: LogicException
read: LogicException
write: LogicException
bad name: InvalidArgumentException
bool(true)
the timer is intact
