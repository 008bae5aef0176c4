<?php

declare(strict_types=1);

namespace Bench;

use GaragLib\GAsync\{GAsync, GStream, GTimer};
use GaragLib\GForkManager\{GForkManager, GWorker};
use GaragLib\GSocketManager\GSocketManager;

function spawn(int $count, int $batch): int
{
    $done = 0;
    $finish = function () use (&$done): void {
        $done++;
    };
    $job = fn () => GAsync::defer($finish);
    foreach (Work::batches($count, $batch) as $jobs) {
        for ($i = 0; $i < $jobs; $i++) {
            GAsync::defer($job);
        }
        GAsync::run();
    }
    return $done;
}

function yieldAmong(int $count, int $chains): int
{
    $done = 0;
    $left = $count;
    $step = function () use (&$step, &$done, &$left): void {
        $done++;
        if ($left-- > 0) {
            GAsync::defer($step);
        }
    };
    for ($i = 0; $i < $chains; $i++) {
        GAsync::defer($step);
    }
    GAsync::run();
    return $done - $chains;
}

function sleepAmong(int $count, int $chains): int
{
    $done = 0;
    $left = $count;
    $step = function () use (&$step, &$done, &$left): void {
        $done++;
        if ($left-- > 0) {
            GAsync::msleep(1, $step);
        }
    };
    for ($i = 0; $i < $chains; $i++) {
        GAsync::defer($step);
    }
    GAsync::run();
    return $done - $chains;
}

function fireTimers(int $count): int
{
    $done = 0;
    $fire = function () use (&$done): void {
        $done++;
    };
    for ($i = 0; $i < $count; $i++) {
        new GTimer((1 + $i % 10) * 1000, false, $fire);
    }
    GAsync::run();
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
        $timers[] = new GTimer((1 + $i % 10) * 1000, false, $fire);
    }
    foreach ($timers as $timer) {
        $timer->stop();
    }
    GAsync::run();
    return $done;
}

function copyFile(int $mebibytes, string $source, string $destination): int
{
    $from = Work::open($source, 'rb');
    $to = Work::open($destination, 'wb');
    $bytes = 0;
    $step = function (int $written) use (&$step, &$bytes, $from, $to): void {
        $bytes += $written;
        GAsync::fread($from, Work::PIECE, function (string $piece) use ($step, $to): void {
            if ($piece !== '') {
                GAsync::fwrite($to, $piece, $step);
            }
        });
    };
    $step(0);
    GAsync::run();
    return $bytes >> 20;
}

function emptyTurns(int $count, int $sockets, int $timers): int
{
    $pairs = array_map(Work::socketPair(...), range(1, $sockets));
    foreach ($pairs as [$socket]) {
        GAsync::addStream($socket, GAsync::STREAM_READ, new GStream());
    }
    for ($i = 0; $i < $timers; $i++) {
        new GTimer(Work::FOR_EVER * 1_000_000, false);
    }
    $turns = 0;
    GAsync::addIdle(new GStream(), function () use (&$turns): void {
        $turns++;
    });
    Meter::start();
    for ($i = 0; $i < $count; $i++) {
        GAsync::runOnce(0, 0);
    }
    Meter::stop();
    return $turns;
}

function tcpEcho(): void
{
    $sockets = new GSocketManager();
    $sockets->setOnReceiveCallback(function ($socket) use ($sockets): void {
        $sockets->send($socket, $sockets->read($socket) ?? '');
    });
    serve($sockets, 'tcp');
}

function udpEcho(): void
{
    $sockets = new GSocketManager();
    $sockets->setOnReceiveCallback(function ($socket, string $data, string $peer) use ($sockets): void {
        $sockets->send($socket, $data, $peer);
    });
    serve($sockets, 'udp');
}

function serve(GSocketManager $sockets, string $type): void
{
    $sockets->setOnErrorCallback(fn () => null); // The client ends by resetting its connections.
    $port = 0;
    $sockets->createServerSocket('127.0.0.1', $port, $type);
    Meter::listening($port);
    GAsync::run();
}

final class OneByteWorker extends GWorker
{
    public function run(): void
    {
        $this->smngr->send($this->root_sock, '.');
    }
}

function forkJobs(int $count, int $atOnce): int
{
    $bytes = $exits = 0;
    $manager = new GForkManager($atOnce);
    $manager->setCallback('receive', function (int $pid, $socket, string $data) use (&$bytes): void {
        $bytes += strlen($data);
    });
    $manager->setCallback('exit', function (int $pid, ?int $code) use (&$exits): void {
        $exits += (int) ($code === 0);
    });
    for ($i = 0; $i < $count; $i++) {
        $manager->add(OneByteWorker::class);
    }
    $manager->wait();
    return min($bytes, $exits);
}
