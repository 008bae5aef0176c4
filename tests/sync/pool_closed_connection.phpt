--TEST--
Pool: a borrower gets a live connection after the peer has closed the idle one
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

$peers = [];
$pool = new Pool(function () use (&$peers) {
    [$near, $peers[]] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    return $near;
}, 1, check: fn ($stream) => !feof($stream));
$pool->with(fn ($stream) => GAsync::fwrite($stream, 'one'));
echo fread($peers[0], 10), "\n";
fclose($peers[0]);
$pool->with(fn ($stream) => GAsync::fwrite($stream, 'two'));
echo fread($peers[1], 10), "\n";
?>
--EXPECT--
one
two
