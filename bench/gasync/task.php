<?php

declare(strict_types=1);

namespace Bench;

use GaragLib\GAsync\{Channel, GAsync, ProcessPool};
use Generator;
use RuntimeException;

function spawn(int $count, int $batch): int
{
    $done = 0;
    $job = function () use (&$done): void {
        GAsync::yield();
        $done++;
    };
    foreach (Work::batches($count, $batch) as $tasks) {
        for ($i = 0; $i < $tasks; $i++) {
            GAsync::spawn($job);
        }
        GAsync::run();
    }
    return $done;
}

function yieldAmong(int $count, int $tasks): int
{
    $done = 0;
    foreach (Work::shares($count, $tasks) as $share) {
        GAsync::spawn(function () use ($share, &$done): void {
            GAsync::yield();
            for ($i = 0; $i < $share; $i++) {
                GAsync::yield();
            }
            $done += $i;
        });
    }
    GAsync::defer(Meter::start(...)); // Once every task has its stack.
    GAsync::run();
    return $done;
}

function sleepAmong(int $count, int $tasks): int
{
    $done = 0;
    foreach (Work::shares($count, $tasks) as $share) {
        GAsync::spawn(function () use ($share, &$done): void {
            for ($i = 0; $i < $share; $i++) {
                GAsync::delay(0.001);
            }
            $done += $i;
        });
    }
    GAsync::run();
    return $done;
}

function channel(int $count): int
{
    $relay = function (Channel $in, Channel $out) use ($count): int {
        while (($number = $in->receive()) < $count) {
            $out->send($number + 1);
        }
        $out->send($number);
        return $number;
    };
    [$there, $back] = [new Channel(1), new Channel(1)];
    $there->send(0);
    return GAsync::all([fn () => $relay($there, $back), fn () => $relay($back, $there)])[0];
}

function park(int $count): int
{
    $parked = 0;
    $gate = new Channel();
    $job = function () use (&$parked, $gate): void {
        $parked++;
        $gate->receive();
    };
    for ($i = 0; $i < $count; $i++) {
        GAsync::spawn($job);
    }
    GAsync::yield();
    Meter::stop();
    $atOnce = $parked;
    for ($i = 0; $i < $count; $i++) {
        $gate->trySend(null);
    }
    GAsync::run();
    return $atOnce;
}

function parkOnSmallStacks(int $count): int
{
    ini_set('fiber.stack_size', '256K');
    return park($count);
}

function copyFile(int $mebibytes, string $source, string $destination): int
{
    return GAsync::spawn(function () use ($source, $destination): int {
        $from = GAsync::fopen($source, 'rb');
        $to = GAsync::fopen($destination, 'wb');
        $bytes = 0;
        while (($piece = GAsync::fread($from, Work::PIECE)) !== '') {
            $bytes += GAsync::fwrite($to, $piece);
        }
        return $bytes >> 20;
    })->await();
}

function eachLazily(int $count): int
{
    $items = function () use ($count): Generator {
        for ($i = 0; $i < $count; $i++) {
            yield $i;
        }
    };
    $done = 0;
    GAsync::each($items(), function (int $item) use (&$done): void {
        GAsync::yield();
        $done++;
    });
    return $done;
}

function timeout(int $count): int
{
    return GAsync::spawn(function () use ($count): int {
        $done = 0;
        $body = fn (): int => 1;
        for ($i = 0; $i < $count; $i++) {
            $done += GAsync::timeout(10.0, $body);
        }
        return $done;
    })->await();
}

function cancel(int $count): int
{
    $done = 0;
    $job = function () use (&$done): void {
        try {
            GAsync::delay(Work::FOR_EVER);
        } finally {
            $done++;
        }
    };
    $tasks = array_map(fn () => GAsync::spawn($job), range(1, $count));
    GAsync::yield();
    Meter::start();
    foreach ($tasks as $task) {
        $task->cancel();
    }
    GAsync::run();
    return $done;
}

function tcpEcho(): void
{
    $context = stream_context_create(['socket' => ['backlog' => 4096, 'tcp_nodelay' => true]]);
    $server = stream_socket_server('tcp://127.0.0.1:0', context: $context)
        ?: throw new RuntimeException('Cannot listen');
    $serve = function ($socket): void {
        try {
            while (($data = GAsync::fread($socket, Work::PIECE)) !== '') {
                GAsync::fwrite($socket, $data);
            }
        } catch (RuntimeException) {
            // The client has reset the connection.
        }
    };
    Meter::listening(Work::port($server));
    GAsync::spawn(function () use ($server, $serve): void {
        for (;;) {
            GAsync::spawn($serve, GAsync::accept($server));
        }
    });
    GAsync::run();
}

function compute(int $count, int $workers): int
{
    $pool = new ProcessPool(Work::compute(...), $workers);
    $results = GAsync::map(range(0, $count - 1), $pool);
    $pool->close();
    return Work::countCorrect($results);
}
