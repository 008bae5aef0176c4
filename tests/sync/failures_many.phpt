--TEST--
Every one of many failures is reachable from the first
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{CancelledError, GAsync, MoreFailuresException};

try {
    GAsync::each(range(1, 1000), function (int $i) {
        try {
            GAsync::yield();
        } catch (CancelledError) {
        }
        throw new Exception(code: $i);
    }, 1000);
} catch (Exception $e) {
    for ($codes = []; !$e instanceof MoreFailuresException; $e = $e->getPrevious()) {
        $codes[] = $e->getCode();
    }
    echo count($codes), ', ', $e->getMessage(), "\n";
    var_dump([...$codes, ...array_map(fn ($failure) => $failure->getCode(), $e->failures)] === range(1, 1000));
}
?>
--EXPECT--
256, 744 more tasks failed
bool(true)
