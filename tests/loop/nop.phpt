--TEST--
GAsync::NOP() and sendCMD(): one wait returns at once
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/helpers.inc';

$idle = new GStream();
GAsync::addIdle($idle);
GAsync::NOP();
GAsync::runOnce(3600);
GAsync::defer(fn () => GAsync::sendCMD(cmd: 'NOP'));
GAsync::runOnce(3600);
GAsync::NOP();
GAsync::dispatch(3600, 0);

$start = hrtime(true);
GAsync::runOnce(0, 20000);
echo 'the next wait is whole: ', json_encode(hrtime(true) - $start >= 19e6), "\n";

GAsync::removeIdle($idle);
GAsync::NOP();
GAsync::run(3600);
foreach (['nop', '', "STOP\0"] as $command) {
    attempt(json_encode($command), fn () => GAsync::sendCMD($command));
}
?>
--EXPECT--
the next wait is whole: true
"nop": InvalidArgumentException
"": InvalidArgumentException
"STOP\u0000": InvalidArgumentException
