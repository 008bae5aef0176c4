<?php

declare(strict_types=1);

namespace Bench;

use Closure;
use Swoole\Coroutine;
use Swoole\Coroutine\{CanceledException, Channel, Socket};

/** Runs the body as a coroutine, and returns when all coroutines have ended. */
function run(Closure $body, int $hooks = 0): void
{
    Coroutine::set(['max_coroutine' => 10_000_000, 'hook_flags' => $hooks]);
    Coroutine\run($body);
}

// Swoole has no ready queue to yield to. Its cheapest switch is yield(), with a loop that resumes each in turn.
function spawn(int $count, int $batch): int
{
    $done = 0;
    $job = function () use (&$done): void {
        Coroutine::yield();
        $done++;
    };
    run(function () use ($count, $batch, $job): void {
        foreach (Work::batches($count, $batch) as $coroutines) {
            $ids = [];
            for ($i = 0; $i < $coroutines; $i++) {
                $ids[] = Coroutine::create($job);
            }
            foreach ($ids as $id) {
                Coroutine::resume($id);
            }
        }
    });
    return $done;
}

function yieldAmong(int $count, int $coroutines): int
{
    $done = 0;
    run(function () use ($count, $coroutines, &$done): void {
        $shares = array_filter(Work::shares($count, $coroutines));
        $ids = [];
        foreach ($shares as $share) {
            $ids[] = Coroutine::create(function () use ($share, &$done): void {
                for ($i = 0; $i < $share; $i++) {
                    Coroutine::yield();
                }
                $done += $i;
            });
        }
        Meter::start();
        for ($pass = min($shares); $pass > 0; $pass--) {
            foreach ($ids as $id) {
                Coroutine::resume($id);
            }
        }
        array_map(Coroutine::resume(...), array_filter($ids, Coroutine::exists(...)));
    });
    return $done;
}

function sleepAmong(int $count, int $coroutines): int
{
    $done = 0;
    run(function () use ($count, $coroutines, &$done): void {
        foreach (Work::shares($count, $coroutines) as $share) {
            Coroutine::create(function () use ($share, &$done): void {
                for ($i = 0; $i < $share; $i++) {
                    Coroutine::sleep(0.001);
                }
                $done += $i;
            });
        }
    });
    return $done;
}

function channel(int $count): int
{
    $done = 0;
    $relay = function (Channel $in, Channel $out) use ($count, &$done): void {
        while (($number = $in->pop()) < $count) {
            $out->push($number + 1);
        }
        $out->push($done = $number);
    };
    run(function () use ($relay): void {
        [$there, $back] = [new Channel(1), new Channel(1)];
        $there->push(0);
        Coroutine::create($relay, $there, $back);
        Coroutine::create($relay, $back, $there);
    });
    return $done;
}

function park(int $count): int
{
    $parked = 0;
    run(function () use ($count, &$parked): void {
        $gate = new Channel(1);
        $job = function () use (&$parked, $gate): void {
            $parked++;
            $gate->pop();
        };
        Meter::start();
        for ($i = 0; $i < $count; $i++) {
            Coroutine::create($job);
        }
        Meter::stop();
        $gate->close();
    });
    return $parked;
}

function copyFile(int $mebibytes, string $source, string $destination): int
{
    $copied = 0;
    run(function () use ($source, $destination, &$copied): void {
        $copied = Work::copy($source, $destination);
    }, SWOOLE_HOOK_FILE);
    return $copied;
}

function cancel(int $count): int
{
    $done = 0;
    $job = function () use (&$done): void {
        try {
            Coroutine::sleep(Work::FOR_EVER);
        } catch (CanceledException) {
            // Uncaught, it would end the process.
        } finally {
            $done++;
        }
    };
    run(function () use ($count, $job): void {
        $ids = array_map(fn () => Coroutine::create($job), range(1, $count));
        Meter::start();
        foreach ($ids as $id) {
            Coroutine::cancel($id, true);
        }
    });
    return $done;
}

function tcpEcho(): void
{
    $serve = function (Socket $socket): void {
        while (($data = $socket->recv(Work::PIECE, -1)) !== '' && $data !== false) {
            $socket->sendAll($data, -1);
        }
    };
    run(function () use ($serve): void {
        $server = new Socket(AF_INET, SOCK_STREAM);
        $server->bind('127.0.0.1', 0);
        $server->listen(4096);
        Meter::listening($server->getsockname()['port']);
        while ($socket = $server->accept(-1)) {
            Coroutine::create($serve, $socket);
        }
    });
}

function udpEcho(): void
{
    run(function (): void {
        $socket = new Socket(AF_INET, SOCK_DGRAM);
        $socket->bind('127.0.0.1', 0);
        Meter::listening($socket->getsockname()['port']);
        while (($data = $socket->recvfrom($peer, -1)) !== false) {
            $socket->sendto($peer['address'], $peer['port'], $data);
        }
    });
}
