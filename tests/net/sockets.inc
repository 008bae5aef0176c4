<?php

use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/../io/streams.inc';

/** A manager that prints each event but idle. Its receive handler takes the data. */
function loud_manager(): GSocketManager
{
    $manager = new GSocketManager();
    $manager->setOnAcceptCallback(say('accept'));
    $manager->setOnConnectCallback(say('connect'));
    $manager->setOnReceiveCallback(function ($socket, $datagram = null) use ($manager) {
        echo 'receive ', json_encode($datagram ?? $manager->read($socket)), "\n";
    });
    $manager->setOnErrorCallback(function ($socket, Throwable $error) {
        echo 'error ', $error::class, ': ', $error->getMessage(), is_resource($socket) ? '' : ' (closed)', "\n";
    });
    $manager->setOnDisconnectCallback(function ($socket) {
        echo 'disconnect', is_resource($socket) ? '' : ' (closed)', "\n";
    });
    return $manager;
}

/** Has the manager adopt one end of the pair, and returns both. The peer is non-blocking. */
function adopt(GSocketManager $manager, ?array $pair = null, int $size = 1024): array
{
    $pair ??= socket_pair();
    stream_set_blocking($pair[1], false);
    $manager->addSocket($pair[0], $size);
    return $pair;
}

/** Returns a new socket on 127.0.0.1, and its port. */
function serve(GSocketManager $manager, string $type = 'tcp', int $size = 1024): array
{
    $port = 0;
    return [$manager->createServerSocket('127.0.0.1', $port, $type, $size), $port];
}

/** @return resource */
function dial(int $port, string $type = 'tcp')
{
    return stream_socket_client("$type://127.0.0.1:$port");
}

function port_of($socket): int
{
    return (int) substr(strrchr(stream_socket_get_name($socket, false), ':'), 1);
}

/** Returns a socket that is bound and does not listen, and its port, which refuses connections meanwhile. */
function refusing_port(): array
{
    $socket = stream_socket_server('tcp://127.0.0.1:0', flags: STREAM_SERVER_BIND);
    return [$socket, port_of($socket)];
}

/** Returns a listener that ignores attempts to connect, its port, and the client that fills its backlog. */
function silent_port(string $host = '127.0.0.1'): array
{
    $context = stream_context_create(['socket' => ['backlog' => 0]]);
    $server = stream_socket_server("tcp://$host:0", context: $context);
    return [$server, port_of($server), stream_socket_client("tcp://$host:" . port_of($server))];
}

/** Closes the peer of a TCP connection with input unread, which resets it. */
function reset_connection($socket, $peer): void
{
    stream_socket_sendto($socket, '?');
    [$read, $none] = [[$peer], null];
    stream_select($read, $none, $none, 10);
    fclose($peer);
}

/** Runs the loop until the condition holds. */
function until(callable $condition): void
{
    while (!$condition()) {
        GAsync::runOnce(0, 1000);
    }
}

/** Runs enough turns for what is ready now to be served. */
function settle(int $turns = 10): void
{
    for ($i = 0; $i < $turns; $i++) {
        GAsync::runOnce(0, 0);
    }
}

function check(string $claim, bool $holds): void
{
    echo $claim, $holds ? '' : ': NO', "\n";
}

/** Returns a context for a TLS server, and makes the default context trust it as localhost. */
function tls_server_context()
{
    $path = tls_certificate();
    stream_context_set_default(['ssl' => ['cafile' => $path]]);
    return stream_context_create(['ssl' => ['local_cert' => $path]]);
}
