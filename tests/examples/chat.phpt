--TEST--
examples/chat.php relays whole lines between guests, and reports a bad or busy port
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

[$server, $stdout, $stderr] = start_example('chat');
try {
    echo $banner = fgets($stdout);
    [$port] = sscanf($banner, 'Listening on 127.0.0.1:%d');

    $first = stream_socket_client("tcp://127.0.0.1:$port");
    echo 'first: ', fgets($first);
    $second = stream_socket_client("tcp://127.0.0.1:$port");
    echo 'second: ', fgets($second);
    echo 'first: ', fgets($first);

    fwrite($first, "hello\r\nhow are");
    echo 'second: ', fgets($second);
    fwrite($first, " you?\n");
    echo 'second: ', fgets($second);
    fclose($first);
    echo 'second: ', fgets($second);

    run_example('chat', (string) $port);
    run_example('chat', '65536');
} finally {
    proc_terminate($server);
    echo stream_get_contents($stderr);
    proc_close($server);
}
?>
--EXPECTF--
Listening on 127.0.0.1:%d; join with: nc 127.0.0.1 %d
first: * You are guest%d
second: * You are guest%d
first: * guest%d joined
second: guest%d: hello
second: guest%d: how are you?
second: * guest%d left
stderr: Cannot listen: %s
exit 1
stderr: Usage: chat.php %s
exit 2
