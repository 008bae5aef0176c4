--TEST--
Channel: after the parent has ended its output, a worker's suspended handler can still reply
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

class Slow extends Job
{
    private bool $disconnected = false;

    public function onReceive($sock, $data)
    {
        do {
            GAsync::msleep(1);
        } while (!$this->disconnected);
        $this->send(strrev($data));
    }

    public function onDisconnect($sock)
    {
        $this->disconnected = true;
    }
}

$manager = report(new GForkManager(1));
$manager->add(Slow::class, fn (Job $job) => $job->wait(3600));
$socket = current($manager->run());
fwrite($socket, 'request');
stream_socket_shutdown($socket, STREAM_SHUT_WR);
$manager->wait(3600);
?>
--EXPECT--
sent tseuqer, code 0
