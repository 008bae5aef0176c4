--TEST--
Tasks that hand over to each other starve neither timers nor streams
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

[$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
$done = false;
$spin = function () use (&$done) {
    while (!$done) {
        GAsync::yield();
    }
    return 'stopped';
};
echo json_encode(GAsync::all([
    $spin,
    $spin,
    function () use ($far) {
        GAsync::delay(0.002);
        return fwrite($far, 'data');
    },
    function () use ($near, &$done) {
        $data = GAsync::fread($near, 10);
        $done = true;
        return $data;
    },
])), "\n";
?>
--EXPECT--
["stopped","stopped",4,"data"]
