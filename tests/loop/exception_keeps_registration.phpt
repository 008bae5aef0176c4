--TEST--
Loop: a repeating timer, idle or watcher that threw stays registered
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

$throw = fn () => throw new DomainException();
$watcher = new Watcher($throw);
$runTwice = function (string $name) {
    attempt($name, fn () => GAsync::run(3600));
    attempt("$name again", fn () => GAsync::run(3600));
    GAsync::init();
};

new GTimer(100, true, $throw);
$runTwice('timer');
GAsync::addIdle($watcher);
$runTwice('idle');
[$socket, $peer] = readable_socket();
GAsync::addStream($socket, GAsync::STREAM_READ, $watcher);
$runTwice('socket');
GAsync::addStream(fopen('php://memory', 'r'), GAsync::STREAM_READ, $watcher);
$runTwice('memory');
?>
--EXPECT--
timer: DomainException
timer again: DomainException
idle: DomainException
idle again: DomainException
socket: DomainException
socket again: DomainException
memory: DomainException
memory again: DomainException
