<?php

declare(strict_types=1);

namespace Bench;

use Swoole\{Event, Server, Timer};

function fireTimers(int $count): int
{
    // By default each callback would get a coroutine.
    swoole_async_set(['enable_coroutine' => false]);
    $done = 0;
    $fire = function () use (&$done): void {
        $done++;
    };
    for ($i = 0; $i < $count; $i++) {
        Timer::after(1 + $i % 10, $fire);
    }
    Event::wait();
    return $done;
}

function cancelTimers(int $count): int
{
    $done = $count;
    $fire = function () use (&$done): void {
        $done--;
    };
    $timers = [];
    for ($i = 0; $i < $count; $i++) {
        $timers[] = Timer::after(1 + $i % 10, $fire);
    }
    foreach ($timers as $timer) {
        Timer::clear($timer);
    }
    Event::wait();
    return $done;
}

function tcpEcho(): void
{
    serve(SWOOLE_SOCK_TCP, 'receive', function (Server $server, int $fd, int $reactor, string $data): void {
        $server->send($fd, $data);
    });
}

function udpEcho(): void
{
    serve(SWOOLE_SOCK_UDP, 'packet', function (Server $server, string $data, array $peer): void {
        $server->sendto($peer['address'], $peer['port'], $data);
    });
}

/** The fastest mode: one process, and no coroutine for each event. */
function serve(int $type, string $event, callable $handler): void
{
    $server = new Server('127.0.0.1', 0, SWOOLE_BASE, $type);
    $server->set(['worker_num' => 1, 'enable_coroutine' => false, 'log_level' => SWOOLE_LOG_ERROR]);
    $server->on($event, $handler);
    $server->on('workerStart', fn () => Meter::listening($server->port));
    $server->start();
}
