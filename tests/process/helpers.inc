<?php

use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\{GForkManager, GWorker};
use GaragLib\GSocketManager\GSocketManager;

/** A worker that calls a closure with itself and the remaining arguments. */
class Job extends GWorker
{
    public ?Closure $received = null;
    private array $arguments;

    public function __construct(private Closure $body, mixed ...$arguments)
    {
        $this->arguments = $arguments;
    }

    public function run()
    {
        ($this->body)($this, ...$this->arguments);
    }

    public function onReceive($sock, $data)
    {
        $this->received?->__invoke($data, $sock);
    }

    public function send(string $data): void
    {
        $this->smngr->send($this->root_sock, $data);
    }

    public function sockets(): GSocketManager
    {
        return $this->smngr;
    }
}

final class Loud
{
    public function __construct(private string $name)
    {
    }

    public function __destruct()
    {
        echo "$this->name destructed\n";
    }
}

/** Prints the result as JSON, or the exception. */
function show(string $label, callable $body): void
{
    try {
        $outcome = json_encode($body(), JSON_THROW_ON_ERROR);
    } catch (Throwable $e) {
        $outcome = (new ReflectionClass($e))->getShortName() . ': ' . $e->getMessage();
    }
    echo "$label: $outcome\n";
}

/** Prints at each child's exit what it sent, its error, and how it ended. */
function report(GForkManager $manager): GForkManager
{
    $data = $errors = [];
    $manager->setCallback('receive', function ($pid, $socket, $bytes) use (&$data) {
        $data[$pid] ??= '';
        $data[$pid] .= $bytes;
    });
    $manager->setCallback('error', function ($pid, $error) use (&$errors) {
        $errors[$pid] = "error {$error->getMessage()}, ";
    });
    $manager->setCallback('exit', function ($pid, $code, $signal) use (&$data, &$errors) {
        $sent = $data[$pid] ?? '';
        $sent = strlen($sent) > 200 ? strlen($sent) . ' bytes' : $sent;
        echo $sent === '' ? '' : "sent $sent, ", $errors[$pid] ?? '', $signal ? "signal $signal\n" : "code $code\n";
    });
    return $manager;
}

/** A reporting manager that has forked the job. */
function start_job(Closure $body, mixed ...$arguments): GForkManager
{
    $manager = report(new GForkManager(1));
    $manager->add(Job::class, $body, ...$arguments);
    $manager->run();
    return $manager;
}

/** Each wait may last an hour, so a missed wake-up hangs the test. */
function run_job(Closure $body, mixed ...$arguments): void
{
    start_job($body, ...$arguments)->wait(3600);
}

/** As run_job(), where the loop has other work or is running already. */
function await_job(Closure $body, mixed ...$arguments): void
{
    $pid = array_key_first(start_job($body, ...$arguments)->run());
    while ($pid && file_exists("/proc/$pid")) {
        GAsync::delay(0.002);
        clearstatcache();
    }
    for ($i = 0; $i < 20; $i++) {
        GAsync::delay(0.0001);
    }
}

function hang(): never
{
    sleep(100);
    exit(100);
}

function fatal_error(): void
{
    ini_set('display_errors', '0');
    eval('class stdClass {}');
}

/** Whether the process exists, and is no zombie. */
function alive(int $pid): bool
{
    return preg_match('/^State:\t[^ZX]/m', (string) @file_get_contents("/proc/$pid/status")) === 1;
}

/** Blocks until the process has ended, without reaping it. False if it has not in 20 seconds. */
function ends(int $pid): bool
{
    for ($i = 0; $i < 10000 && alive($pid); $i++) {
        usleep(2000);
    }
    return !alive($pid);
}

/** Whether this process has a child, running or not. */
function has_children(): bool
{
    return pcntl_wait($status, WNOHANG) !== -1;
}

/** What each open descriptor refers to. The driver's own are left out, since it opens them when it likes. */
function open_files(): array
{
    $files = array_filter(array_map(fn ($path) => @readlink($path), glob('/proc/self/fd/*')));
    return array_values(preg_grep('/eventpoll|eventfd|signalfd|timerfd|^pipe:/', $files, PREG_GREP_INVERT));
}

/** A pair of blocking sockets, by which one process holds another up. */
function gate(): array
{
    return stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
}

/** The command that runs the code in another PHP, with these helpers. */
function script(string $code): array
{
    $prelude = 'use GaragLib\GAsync\{GAsync, ProcessPool}; require ' . var_export(__FILE__, true) . ';';
    return [getenv('TEST_PHP_EXECUTABLE'), ...explode(' ', getenv('GASYNC_TEST_PHP_ARGS')), '-r', $prelude . $code];
}
