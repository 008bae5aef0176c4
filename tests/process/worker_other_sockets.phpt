--TEST--
GWorker: its other sockets feed the hooks, and their end does not end the channel
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\{GForkManager, GWorker};

require __DIR__ . '/helpers.inc';

class Server extends GWorker
{
    private $client;

    public function run()
    {
        $port = 0;
        $this->smngr->createServerSocket('127.0.0.1', $port);
        $this->client = $this->smngr->createClientSocket('127.0.0.1', $port);
        $this->wait(3600);
    }

    public function onAccept($sock)
    {
        $this->smngr->send($sock, 'stream');
    }

    public function onReceive($sock, $data)
    {
        $this->smngr->send($this->root_sock, "$data " . json_encode($this->smngr->read($sock)) . ' ');
        $this->smngr->close($sock === $this->client ? $sock : $this->root_sock);
    }

    public function onDisconnect($sock)
    {
        if ($sock === $this->client) {
            $port = 0;
            $this->smngr->createServerSocket('127.0.0.1', $port, 'udp');
            $this->smngr->send($this->smngr->createClientSocket('127.0.0.1', $port, 'udp'), 'datagram');
        }
    }
}

$manager = report(new GForkManager(1));
$manager->add(Server::class);
$manager->wait(3600);

run_job(function (Job $job) {
    $port = 0;
    $job->sockets()->delSocket($job->sockets()->createServerSocket('127.0.0.1', $port));
    $job->sockets()->createClientSocket('127.0.0.1', $port);
    while (count($job->sockets()->getSockets()) > 1) {
        GAsync::delay(0.001);
    }
    $job->send('alive');
});
?>
--EXPECTF--
sent stream null datagram null , code 0
gasync: A socket of worker %d failed: RuntimeException: %srefused%A
sent alive, code 0
