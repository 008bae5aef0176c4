<?php

/**
 * A chat server: each line that a client sends goes to all the others. Join with `nc 127.0.0.1 PORT`.
 *
 * Usage: scripts/run examples/chat.php [PORT]     (without PORT: any free one). Ctrl-C stops it.
 */

declare(strict_types=1);

use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

final class Room
{
    private const LONGEST_LINE = 4096;

    /** @var array<int, resource> */
    private array $guests = [];

    /** @var array<int, string> What each guest has sent since its last newline. */
    private array $unfinished = [];

    public function __construct(private readonly GSocketManager $sockets)
    {
    }

    /** @param resource $socket */
    public function join($socket): void
    {
        $id = get_resource_id($socket);
        $this->guests[$id] = $socket;
        $this->unfinished[$id] = '';
        $this->tell($socket, "* You are guest$id");
        $this->tellOthers($id, "* guest$id joined");
    }

    /** @param resource $socket */
    public function receive($socket): void
    {
        $id = get_resource_id($socket);
        $lines = explode("\n", $this->unfinished[$id] . $this->sockets->read($socket));
        $this->unfinished[$id] = strlen(end($lines)) > self::LONGEST_LINE ? '' : array_pop($lines);
        foreach ($lines as $line) {
            $this->tellOthers($id, "guest$id: " . rtrim($line, "\r"));
        }
    }

    /** @param resource $socket */
    public function leave($socket): void
    {
        $id = get_resource_id($socket);
        // The listener has a disconnect event too.
        if (isset($this->guests[$id])) {
            unset($this->guests[$id], $this->unfinished[$id]);
            $this->tellOthers($id, "* guest$id left");
        }
    }

    private function tellOthers(int $speaker, string $line): void
    {
        foreach ($this->guests as $id => $socket) {
            if ($id !== $speaker) {
                $this->tell($socket, $line);
            }
        }
    }

    /** @param resource $socket */
    private function tell($socket, string $line): void
    {
        try {
            $this->sockets->send($socket, "$line\n");
        } catch (Exception) {
            // The guest is already leaving, or has stopped reading and its queue is full.
            $this->sockets->close($socket);
        }
    }
}

$port = filter_var($argv[1] ?? 0, FILTER_VALIDATE_INT, ['options' => ['min_range' => 0, 'max_range' => 65535]]);
if ($port === false || $argc > 2) {
    fwrite(STDERR, "Usage: chat.php [PORT (0 to 65535)]\n");
    exit(2);
}

$sockets = new GSocketManager();
$room = new Room($sockets);
$sockets->setOnAcceptCallback($room->join(...));
$sockets->setOnReceiveCallback($room->receive(...));
$sockets->setOnDisconnectCallback($room->leave(...));
$sockets->setOnErrorCallback(function ($socket, Throwable $error): void {
    fwrite(STDERR, "Connection failed: {$error->getMessage()}\n");
});

try {
    $sockets->createServerSocket('127.0.0.1', $port);
} catch (RuntimeException $error) {
    fwrite(STDERR, "Cannot listen: {$error->getMessage()}\n");
    exit(1);
}
echo "Listening on 127.0.0.1:$port; join with: nc 127.0.0.1 $port\n";
GAsync::run();
