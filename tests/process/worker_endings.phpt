--TEST--
GWorker: however it ends, its sends, output, shutdown functions and objects are finished
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$endings = [
    'return' => fn () => null,
    'exception' => fn () => throw new DomainException('thrown'),
    'exit' => fn () => exit(42),
    'fatal' => fatal_error(...),
];
foreach ($endings as $name => $ending) {
    foreach (['directly' => $ending, 'in a task' => fn () => GAsync::async($ending)] as $where => $end) {
        echo "$name $where: ";
        run_job(function (Job $job) use ($end) {
            ob_start(fn ($text) => strtr(strtoupper($text), "\n", ' '));
            echo "output\n";
            $GLOBALS['object'] = new Loud('object');
            register_shutdown_function(function () use ($job) {
                echo "shutdown\n";
                $job->send('.');
            });
            $job->send(str_repeat('x', 999999));
            $end();
        });
    }
}
?>
--EXPECT--
return directly: OUTPUT SHUTDOWN OBJECT DESTRUCTED sent 1000000 bytes, code 0
return in a task: OUTPUT SHUTDOWN OBJECT DESTRUCTED sent 1000000 bytes, code 0
exception directly: OUTPUT SHUTDOWN OBJECT DESTRUCTED sent 1000000 bytes, error DomainException: thrown, code 1
exception in a task: OUTPUT SHUTDOWN OBJECT DESTRUCTED sent 1000000 bytes, error DomainException: thrown, code 1
exit directly: OUTPUT SHUTDOWN OBJECT DESTRUCTED sent 1000000 bytes, code 42
exit in a task: OUTPUT SHUTDOWN OBJECT DESTRUCTED sent 1000000 bytes, code 42
fatal directly: OUTPUT SHUTDOWN sent 1000000 bytes, code 255
fatal in a task: OUTPUT SHUTDOWN sent 1000000 bytes, code 255
