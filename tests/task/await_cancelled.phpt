--TEST--
Cancelling an await() leaves its task running, and spawn() is detached inside timeout()
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$gate = new Channel();
attempt(function () use ($gate, &$inner) {
    GAsync::timeout(0.001, function () use ($gate, &$inner) {
        GAsync::async(fn () => print($gate->receive() . "\n"));
        $inner = GAsync::spawn($gate->receive(...));
        $inner->await();
    });
});
var_dump($inner->isDone());
$gate->send('async goes on');
$gate->send('spawn goes on');
echo $inner->await(), "\n";
?>
--EXPECT--
TimeoutException: Timed out after 0.001 s
bool(false)
async goes on
spawn goes on
