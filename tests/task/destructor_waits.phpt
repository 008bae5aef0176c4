--TEST--
A destructor in a task waits where PHP allows the switch, and gets a FiberError elsewhere
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

final class Waiter
{
    public ?self $cycle = null;

    public function __destruct()
    {
        try {
            settle();
            $waited = GAsync::timeout(1000, fn () => GAsync::yield() ?? true);
        } catch (FiberError) {
            $waited = false;
        }
        var_dump($waited === PHP_VERSION_ID >= 80400);
    }
}

$job = function () {
    new Waiter();
    $waiter = new Waiter();
    $waiter->cycle = $waiter;
    unset($waiter);
    gc_collect_cycles();
};
GAsync::all([$job, $job]);
gc_collect_cycles();
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
