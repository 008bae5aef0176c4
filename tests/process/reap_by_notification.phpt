--TEST--
GForkManager: the loop sleeps while a child runs, and wakes for an exit that no channel announces
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_if((bool) getenv('VALGRIND_OPTS'), 'valgrind has no pidfd');
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$manager = start_job(hang(...));
$map = $manager->run();
fclose(current($map));

$turns = 0;
$counter = new class ($turns) extends GaragLib\GAsync\GStream {
    public function __construct(private int &$turns)
    {
    }

    public function idle(): void
    {
        $this->turns++;
    }
};
GAsync::addIdle($counter);
GAsync::msleep(150, function () use ($counter, $manager, $map) {
    GAsync::removeIdle($counter);
    $manager->kill(key($map));
});
$manager->wait(3600);
show('few turns', fn () => $turns < 6);
?>
--EXPECT--
signal 15
few turns: true
