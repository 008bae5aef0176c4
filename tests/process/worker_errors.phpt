--TEST--
GWorker: an exception from any step reaches the error handler, or else the log
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GForkManager\{GForkManager, GWorker};

require __DIR__ . '/helpers.inc';

class Failing extends GWorker
{
    public function __construct(private string $step)
    {
        $this->step('construct');
    }

    public function onConnect($sock)
    {
        $this->step('connect');
    }

    public function run()
    {
    }

    public function onDisconnect($sock)
    {
        $this->step('disconnect');
    }

    private function step(string $step): void
    {
        if ($step === $this->step) {
            throw new Error($step);
        }
    }
}

foreach ([['construct'], ['connect'], ['disconnect'], []] as $arguments) {
    $manager = report(new GForkManager(1));
    $manager->add(Failing::class, ...$arguments);
    $manager->wait(3600);
}

$message = "\0\xff" . str_repeat('m', 5000);
$manager = start_job(fn () => throw new LengthException($message));
$manager->setCallback('error', function ($pid, $error) use ($message) {
    show('cut', fn () => $error->getMessage() === 'LengthException: ' . substr($message, 0, 2000));
});
$manager->wait(3600);

$manager = start_job(fn () => throw new DomainException("unheard\nof"));
$manager->setCallback('error', null);
$manager->wait(3600);
?>
--EXPECTF--
error Error: construct, code 1
error Error: connect, code 1
error Error: disconnect, code 1
error ArgumentCountError: %s, code 1
cut: true
code 1
gasync: Worker %d failed: DomainException: unheard\nof
code 1
