<?php

/**
 * A TCP server made of GSocketManager handlers, and three clients that each run as a task, in one process.
 *
 * Usage: scripts/run examples/sockets.php
 */

declare(strict_types=1);

use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

function ask(string $address, string $text): string
{
    $socket = GAsync::connect($address);
    GAsync::fwrite($socket, $text);

    // TCP has no message boundaries, so the reply may come in pieces.
    $reply = '';
    while (strlen($reply) < strlen($text)) {
        $piece = GAsync::fread($socket, 8192);
        if ($piece === '') {
            throw new RuntimeException('The server closed the connection');
        }
        $reply .= $piece;
    }
    GAsync::fclose($socket);
    return $reply;
}

$server = new GSocketManager();
$server->setOnReceiveCallback(function ($socket) use ($server): void {
    $server->send($socket, strtoupper($server->read($socket) ?? ''));
});
// Without an error handler, one client's reset would throw out of the loop.
$server->setOnErrorCallback(function ($socket, Throwable $error): void {
    fwrite(STDERR, "Connection failed: {$error->getMessage()}\n");
});
$port = 0;
$server->createServerSocket('127.0.0.1', $port);
echo "Listening on 127.0.0.1:$port\n";

$texts = ['one', 'two', 'three'];
$replies = GAsync::map($texts, fn (string $text): string => ask("tcp://127.0.0.1:$port", $text));
foreach ($replies as $index => $reply) {
    echo "$texts[$index] -> $reply\n";
}

$server->end();
GAsync::run();
echo "The server has closed\n";
