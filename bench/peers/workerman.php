<?php

declare(strict_types=1);

namespace Bench;

use Workerman\Connection\{ConnectionInterface, TcpConnection};
use Workerman\Worker;

function tcpEcho(): void
{
    // Past this limit it drops data, and the default is the size of the largest message.
    TcpConnection::$defaultMaxSendBufferSize = 8 << 20;
    serve('tcp');
}

function udpEcho(): void
{
    serve('udp');
}

function serve(string $protocol): void
{
    Worker::$command = 'start -q';
    Worker::$pidFile = System::scratch('workerman.pid');
    Worker::$statusFile = System::scratch('workerman.status');
    Worker::$logFile = '/dev/null';
    Worker::$outputStream = fopen('/dev/null', 'w');

    $worker = new Worker("$protocol://127.0.0.1:0");
    $worker->onWorkerStart = fn () => Meter::listening(Work::port($worker->getMainSocket()));
    $worker->onMessage = function (ConnectionInterface $connection, string $data): void {
        $connection->send($data);
    };
    Worker::runAll();
}
