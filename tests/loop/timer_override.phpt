--TEST--
GTimer: an override of dispatch() sees each firing, and the timer stays due until it calls its parent
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

class Reluctant extends GTimer
{
    public int $calls = 0;

    public function dispatch($stream = null, ?int $type = null): bool
    {
        echo 'dispatch ', ++$this->calls, "\n";
        return $this->calls > 2 && parent::dispatch($stream, $type);
    }
}

$timer = new Reluctant(0, false, say('fired'));
GAsync::run(3600);
$timer->idle();
$timer->eventTimer();
?>
--EXPECT--
dispatch 1
dispatch 2
dispatch 3
fired
dispatch 4
dispatch 5
