--TEST--
GTimer: its callback may restart, replace or clear it, and a destructor may restart it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

$text = str_repeat('still here', 1);
$runs = 0;
new GTimer(0, false, function (GTimer $timer) use (&$runs, $text) {
    $timer->start();
    if (++$runs === 2) {
        $timer->setCallback(function (GTimer $timer) use ($text) {
            $timer->start();
            $timer->clear();
            echo "cleared, $text\n";
        });
    }
    echo "run $runs, $text\n";
});
GAsync::run(3600);

class Phoenix extends GTimer
{
    public function __destruct()
    {
        $this->start();
    }
}
new Phoenix(0, false, say('phoenix'));
GAsync::run(3600);
?>
--EXPECT--
run 1, still here
run 2, still here
cleared, still here
phoenix
phoenix
