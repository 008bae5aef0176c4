<?php

use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/sockets.inc';

/** A DNS server on loopback, which gasync is set to ask. It answers from the loop, so a blocking lookup hangs. */
class DnsServer extends GStream
{
    public int $queries = 0;
    private $socket;

    /** Each name has a list of addresses, or null for silence. Other names do not exist. */
    public function __construct(private array $zone)
    {
        $this->socket = stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND);
        ini_set('gasync.dns_servers', stream_socket_get_name($this->socket, false));
        GAsync::addStream($this->socket, GAsync::STREAM_READ, $this);
    }

    public function dispatch($stream = null, ?int $type = null): bool
    {
        $query = stream_socket_recvfrom($stream, 512, 0, $peer);
        $this->queries++;
        for ($labels = [], $at = 12; $length = ord($query[$at]); $at += 1 + $length) {
            $labels[] = substr($query, $at + 1, $length);
        }
        $name = strtolower(implode('.', $labels));
        $kind = unpack('n', $query, $at + 1)[1];
        $exists = array_key_exists($name, $this->zone);
        if ($exists && $this->zone[$name] === null) {
            return false;
        }

        $answers = [];
        foreach (array_map(inet_pton(...), $this->zone[$name] ?? []) as $address) {
            if (strlen($address) === ($kind === 1 ? 4 : 16)) {
                $answers[] = pack('nnnNn', 0xc00c, $kind, 1, 0, strlen($address)) . $address;
            }
        }
        $header = substr($query, 0, 2) . pack('n5', $exists ? 0x8180 : 0x8183, 1, count($answers), 0, 0);
        stream_socket_sendto($stream, $header . substr($query, 12, $at - 7) . implode($answers), 0, $peer);
        return false;
    }
}
