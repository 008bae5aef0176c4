--TEST--
GForkManager: any handler may close the manager, and no event follows
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

foreach (['connect', 'receive', 'disconnect', 'error', 'exit', 'idle'] as $closing) {
    $manager = new GForkManager(3, 1);
    $closed = false;
    foreach (['connect', 'receive', 'disconnect', 'error', 'exit', 'idle'] as $type) {
        $manager->setCallback($type, function () use (&$manager, &$closed, $type, $closing) {
            echo $closed ? "$type after close()\n" : '';
            if ($type === $closing) {
                $closed = true;
                $manager->close();
                $manager = null;
                GAsync::msleep(1);
                echo "closed in $type\n";
            }
        });
    }
    $manager->add(Job::class, hang(...));
    for ($i = 0; $i < 4; $i++) {
        $manager->add(Job::class, function (Job $job) {
            $job->send('x');
            throw new Exception();
        });
    }
    $manager->run();
    GAsync::run(3600);
}
show('children', has_children(...));
?>
--EXPECT--
closed in connect
closed in receive
closed in disconnect
closed in error
closed in exit
closed in idle
children: false
