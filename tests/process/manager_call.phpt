--TEST--
GForkManager: call() raises any event, directly where the handler can suspend and otherwise as a task
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$manager = start_job(hang(...));
$map = $manager->run();
$manager->setCallback('own', fn () => print("replaced\n"));
$manager->setCallback('own', function ($pid, ...$rest) use ($map) {
    GAsync::msleep(1);
    echo $pid === key($map) ? 'child' : json_encode($pid), ' ', json_encode(array_slice($rest, 1)), "\n";
});

$manager->call('own', current($map), 1, name: 2);
$manager->call('own', key($map));
$manager->call('unknown');
$manager->setCallback('removed', fn () => print("chosen when raised\n"));
$manager->call('removed');
$manager->setCallback('removed', null);
$manager->call('removed');
echo "queued\n";

GAsync::async(function () use ($manager) {
    $manager->call('own', STDIN, 'in a task');
    echo "returned\n";
    $manager->close();
});
GAsync::run(3600);

$manager = new GForkManager(1);
$manager->setCallback('own', fn () => print(GAsync::msleep(1) ? "from a destructor\n" : ''));
GAsync::async(fn () => (bool) new class ($manager) {
    public function __construct(private GForkManager $manager)
    {
    }

    public function __destruct()
    {
        $this->manager->call('own');
    }
});
GAsync::run(3600);
?>
--EXPECT--
queued
chosen when raised
child {"0":1,"name":2}
null []
null ["in a task"]
returned
from a destructor
