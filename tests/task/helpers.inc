<?php

use GaragLib\GAsync\{Channel, GAsync};

function describe(Throwable $e): string
{
    return (new ReflectionClass($e))->getShortName() . ': ' . $e->getMessage();
}

/** The exception and its previous ones. */
function chain(?Throwable $e): string
{
    return describe($e) . ($e->getPrevious() ? ' <- ' . chain($e->getPrevious()) : '');
}

/** Prints the body's result as JSON, or what it throws. */
function attempt(callable $body, string $printer = 'describe'): void
{
    try {
        echo json_encode($body()) . "\n";
    } catch (Throwable $e) {
        echo $printer($e) . "\n";
    }
}

/** Waits until cancelled. With a name, it says when it is left. */
function forever(?string $name = null): void
{
    try {
        (new Channel())->receive();
    } finally {
        echo $name === null ? '' : "$name left\n";
    }
}

/** Lets the other tasks run for some turns, which is enough for them to end or park. */
function settle(int $turns = 10): void
{
    for ($i = 0; $i < $turns; $i++) {
        GAsync::yield();
    }
}

function in_task(callable $body): mixed
{
    return GAsync::spawn($body)->await();
}

final class Noisy
{
    public mixed $link = null;

    public function __construct(public string $name)
    {
    }

    public function __destruct()
    {
        echo "$this->name freed\n";
    }
}

/** The command that runs the code in another PHP, with these helpers and gasync's class names. */
function php_command(string $code, array $ini = []): array
{
    $command = [getenv('TEST_PHP_EXECUTABLE'), ...explode(' ', getenv('GASYNC_TEST_PHP_ARGS'))];
    foreach ($ini + ['display_errors' => 1, 'log_errors' => 0] as $name => $value) {
        array_push($command, '-d', "$name=$value");
    }
    $prelude = 'use GaragLib\GAsync\{Channel, GAsync}; require ' . var_export(__FILE__, true) . ';';
    return [...$command, '-r', $prelude . $code];
}

/** Gives the command's output. The status is its exit code, or the negative of the signal that ended it. */
function run_command(array $command, ?int &$status = null, ?array $environment = null): string
{
    $process = proc_open($command, [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes, null, $environment);
    $output = stream_get_contents($pipes[1]);
    while (($state = proc_get_status($process))['running']) {
        usleep(1000);
    }
    $status = $state['signaled'] ? -$state['termsig'] : $state['exitcode'];
    return $output;
}

function run_php(string $code, array $ini = []): void
{
    echo run_command(php_command($code, $ini), $status), "status $status\n";
}
