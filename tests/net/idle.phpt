--TEST--
GSocketManager: the idle event repeats, as a task, exactly while there is a socket
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager(5);
$calls = 0;
$manager->setOnIdleCallback(function (...$arguments) use ($manager, &$calls, &$start) {
    $early = hrtime(true) - $start < ++$calls * 5e6;
    check("idle $calls", $arguments === [$manager] && Fiber::getCurrent() && !$early);
    if ($calls === 3) {
        $manager->dellAllSockets();
    }
});
run_task(fn () => GAsync::msleep(20));
echo "no socket, no event\n";
$start = hrtime(true);
serve($manager);
GAsync::run(3600);
?>
--EXPECT--
no socket, no event
idle 1
idle 2
idle 3
