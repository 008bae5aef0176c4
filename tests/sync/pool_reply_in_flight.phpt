--TEST--
Pool: a connection whose borrower was cut short in a query is never lent again
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$peers = [];
$pool = new Pool(function () use (&$peers) {
    echo "open\n";
    [$near, $peers[]] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    return $near;
}, 1);
$query = fn ($stream) => GAsync::fwrite($stream, '?') . GAsync::fread($stream, 1);
$cutShort = fn (callable $job) => GAsync::race([$job, fn () => settle(20) ?? 'cut short']);
$borrowers = [
    'cancelled' => fn () => $cutShort(fn () => $pool->with($query)),
    'in a member' => fn () => $pool->with(fn ($stream) => $cutShort(fn () => $query($stream))),
    'threw' => fn () => $pool->with(fn ($stream) => GAsync::fwrite($stream, '?') && throw new Exception('left')),
    'no query' => fn () => $cutShort(fn () => $pool->with(fn () => forever())),
    'finished' => fn () => $pool->with(fn ($stream) => GAsync::fwrite($stream, '!')),
    'next' => fn () => $pool->with(fn () => 'reused'),
];
foreach ($borrowers as $name => $borrower) {
    echo "$name: ";
    attempt($borrower);
}
?>
--EXPECT--
cancelled: open
"cut short"
in a member: open
"cut short"
threw: open
Exception: left
no query: open
"cut short"
finished: 1
next: "reused"
