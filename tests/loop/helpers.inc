<?php

use GaragLib\GAsync\{GAsync, GStream};
use GaragLib\GAsync\GDriver\GDriver;

/** A watcher or idle that calls a closure. */
class Watcher extends GStream
{
    public function __construct(private Closure $body)
    {
    }

    public function dispatch($stream = null, ?int $type = null): bool
    {
        return ($this->body)($stream, $type) === true;
    }

    public function idle(): void
    {
        ($this->body)();
    }
}

class OnDestruct extends GStream
{
    public function __construct(private Closure $body)
    {
    }

    public function __destruct()
    {
        ($this->body)();
    }
}

/** A callback that prints the text. */
function say(string $text): Closure
{
    return function () use ($text) {
        echo $text, "\n";
    };
}

/** Prints the result as JSON, or the class of the exception. With a keyword, the message has to contain it. */
function attempt(string $label, callable $body, string $keyword = ''): void
{
    try {
        $outcome = json_encode($body(), JSON_PRESERVE_ZERO_FRACTION | JSON_THROW_ON_ERROR);
    } catch (Throwable $e) {
        $outcome = (new ReflectionClass($e))->getShortName();
        if (!str_contains($e->getMessage(), $keyword)) {
            $outcome .= " without \"$keyword\": {$e->getMessage()}";
        }
    }
    echo "$label: $outcome\n";
}

/** Runs the loop out of work. Each wait may last an hour, so a missed wake-up hangs the test. */
function run_task(callable $body): void
{
    GAsync::async($body);
    GAsync::run(3600);
}

function socket_pair(): array
{
    return stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
}

/** A socket that has the data waiting, and its peer. */
function readable_socket(string $data = 'x'): array
{
    $pair = socket_pair();
    fwrite($pair[1], $data);
    return $pair;
}

/** The names of the drivers in this build. */
function drivers(): array
{
    return array_filter(['GStream', 'GEPOLL', 'GEV', 'GEVENT'], function (string $name) {
        try {
            return (bool) GDriver::getDriver($name);
        } catch (RuntimeException) {
            return false;
        }
    });
}

/** The numbers of the open descriptors. */
function descriptors(): array
{
    return array_filter(scandir('/proc/self/fd'), fn ($name) => is_link("/proc/self/fd/$name"));
}

/** How many turns the loop makes in 30 ms. One that has nothing to serve makes very few. */
function count_turns(): int
{
    $turns = 0;
    $idle = new Watcher(function () use (&$turns) {
        $turns++;
    });
    GAsync::addIdle($idle);
    GAsync::msleep(30, fn () => GAsync::stop());
    GAsync::run(3600);
    GAsync::removeIdle($idle);
    return $turns;
}

/** Runs the code in a new PHP process, and returns what it printed on both outputs. */
function run_php(string $code, array $environment = [], string $option = '-r'): string
{
    $command = escapeshellarg(getenv('TEST_PHP_EXECUTABLE')) . ' ' . getenv('GASYNC_TEST_PHP_ARGS')
        . " $option " . escapeshellarg($code);
    $process = proc_open($command, [1 => ['pipe', 'w'], 2 => ['redirect', 1]], $pipes, null, $environment + getenv());
    $output = stream_get_contents($pipes[1]);
    proc_close($process);
    return $output;
}

/** Runs the body in a forked child, and waits for its end. */
function in_child(callable $body): void
{
    $pid = pcntl_fork();
    if ($pid === 0) {
        $body();
        exit(0);
    }
    pcntl_waitpid($pid, $status);
    if ($status !== 0) {
        echo "the child ended with status $status\n";
    }
}

/** Has a child send the signal as soon as this process sleeps in the kernel. Call the result to reap the child. */
function signal_when_blocked(int $signal): Closure
{
    $parent = getmypid();
    $pid = pcntl_fork();
    if ($pid === 0) {
        for ($asleep = 0; $asleep < 3 && posix_getppid() === $parent; usleep(2000)) {
            $asleep = str_contains(file_get_contents("/proc/$parent/status"), "State:\tS") ? $asleep + 1 : 0;
        }
        if ($asleep === 3) {
            posix_kill($parent, $signal);
        }
        posix_kill(getmypid(), SIGKILL);
    }
    return fn () => pcntl_waitpid($pid, $status);
}
