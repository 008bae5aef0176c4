--TEST--
GSocketManager: fork() writes neither a TLS goodbye nor a filter's tail to the parent's connections
--EXTENSIONS--
gasync
pcntl
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$secure, $securePeer] = adopt($manager, tls_pair());
[$filtered, $filteredPeer] = adopt($manager);
stream_filter_append($filtered, 'convert.base64-encode', STREAM_FILTER_WRITE);
$manager->send($filtered, 'a');
settle();
in_child(function () use ($manager, $securePeer) {
    GAsync::fork();
    $manager->addSocket($securePeer);
    $manager->fork();
});
$manager->send($secure, 'secure');
$manager->send($filtered, 'bc');
fwrite($securePeer, 'answer');
settle();
echo drain($securePeer), "\n", drain($filteredPeer), "\n";
?>
--EXPECT--
receive "answer"
secure
YWJj
