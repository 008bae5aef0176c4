--TEST--
GSocketManager: the script can end, exit or fail with sockets in every state
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_without_child_php();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$setup = 'require ' . var_export(__DIR__ . '/sockets.inc', true) . ';' . <<<'PHP'
    use GaragLib\GAsync\GAsync;

    ini_set('fatal_error_backtraces', '0');
    $manager = new GaragLib\GSocketManager\GSocketManager(1);
    $client = dial(serve($manager)[1]);
    [$silent, $port, $filler] = silent_port();
    $manager->send($manager->createClientSocket('127.0.0.1', $port), 'queued');
    [$lingering, $reader] = adopt($manager, tcp_pair());
    fill($lingering);
    $manager->close($lingering);
    [$socket, $peer] = adopt($manager);
    Filter::append($socket, STREAM_FILTER_READ, fn ($data) => $data === 'filter' ? $GLOBALS['leave']() : $data);
    $manager->send($socket, payload(1000000));
    $manager->setOnAcceptCallback(fn () => $manager->waitForDrain($socket));
    $manager->setOnReceiveCallback(fn () => $GLOBALS['leave']());
    settle();
    register_shutdown_function(function () use ($manager, $socket) {
        $manager->read($socket);
        echo "shutdown\n";
    });
    PHP;
$endings = [
    'end' => 'GAsync::stop()',
    'exit' => 'exit("exit\n")',
    'throw' => 'throw new Exception()',
    'fatal' => 'eval("class Twice {} class Twice {}")',
];
foreach ($endings as $name => $ending) {
    foreach ($name === 'exit' || $name === 'fatal' ? ['handler', 'filter'] : ['handler'] as $place) {
        $output = run_php("$setup \$leave = fn () => $ending; fwrite(\$peer, '$place'); GAsync::run();");
        $output = preg_replace('/(PHP )?Fatal error: .*? on line \d+/s', 'fatal', $output);
        echo "$name in a $place: ", implode(' ', array_unique(preg_split('/\s+/', trim($output)))), "\n";
    }
}
?>
--EXPECT--
end in a handler: shutdown
exit in a handler: exit shutdown
exit in a filter: exit shutdown
throw in a handler: fatal shutdown
fatal in a handler: fatal shutdown
fatal in a filter: fatal shutdown
