--TEST--
GAsync::init(): clears active timers, and forgets sleeps, idles and watchers
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

class LoudTimer extends GTimer
{
    public function clear(): void
    {
        echo "clear\n";
        parent::clear();
    }
}

[$socket, $peer] = readable_socket();
$active = new LoudTimer(0, false, say('cleared callback'));
$stopped = new LoudTimer(0, false, say('the stopped timer keeps its callback'));
$stopped->stop();
$held = new OnDestruct(say('sleep released'));
GAsync::sleep(3600, fn () => $held);
unset($held);
GAsync::addIdle(new Watcher(say('idle')));
GAsync::addStream($socket, null, new Watcher(say('watcher')));

$driver = GAsync::getDriver();
GAsync::init();
var_dump(GAsync::getDriver() === $driver);
GAsync::run(3600);

$active->start();
$stopped->start();
GAsync::fread($socket, 1, var_dump(...));
GAsync::run(3600);
var_dump($active->hasResult());
?>
--EXPECT--
clear
sleep released
bool(false)
the stopped timer keeps its callback
string(1) "x"
bool(true)
