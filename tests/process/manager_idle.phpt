--TEST--
GForkManager: the idle event repeats while a channel is open, in the parent and in the worker
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

class Ticker extends Job
{
    private int $ticks = 0;

    public function onIdle()
    {
        if (++$this->ticks === 3) {
            $this->send('ticked');
        }
    }
}

$manager = new GForkManager(1);
$manager->add(Ticker::class, fn (Job $job) => $job->wait(3600));
$manager->setCallback('receive', function ($pid, $socket, $data) use ($manager) {
    echo "$data\n";
    $ticks = 0;
    $manager->setCallback('idle', function (...$arguments) use ($manager, $pid, &$ticks) {
        if (++$ticks === 3) {
            echo 'idle ', json_encode($arguments), "\n";
            $manager->kill($pid);
        }
    });
});
$manager->wait(3600);

// Zero means a second, not as often as possible.
$manager = new GForkManager(1, 0);
$manager->add(Job::class, hang(...));
$start = hrtime(true);
$manager->setCallback('idle', fn () => print(hrtime(true) - $start < 1e9 ? "early\n" : ''));
GAsync::msleep(40, fn () => $manager->close());
$manager->wait();
?>
--EXPECT--
ticked
idle [null]
