--TEST--
Without the engine's stack check, an overflow faults at the guard page, short of the next stack
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
skip_with_sanitizer();
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

// Freeing a linked list recurses in C, where no PHP version checks. This one needs a few stacks, of the 50 below it.
$script = <<<'PHP'
    for ($i = 0; $i < EARLIER; $i++) {
        GAsync::async('forever');
    }
    $channel = new Channel();
    GAsync::async(function () use ($channel) {
        $list = null;
        for ($i = 0; $i < 20000; $i++) {
            $list = (object) ['next' => $list];
        }
        $channel->receive();
        echo "overflowing\n";
        $list = null;
        echo "passed the guard\n";
    });
    for ($i = 0; $i < 50; $i++) {
        GAsync::async('forever');
    }
    $channel->send(1);
    settle();
    PHP;

// Late stacks share a mapping, and have another kind of guard.
foreach ([0, 9000] as $earlier) {
    $command = php_command("define('EARLIER', $earlier);\n$script", ['fiber.stack_size' => '256K']);
    echo run_command(['sh', '-c', 'ulimit -c 0 && exec "$@"', 'sh', ...$command], $status), "status $status\n";
}
?>
--EXPECT--
overflowing
status -11
overflowing
status -11
