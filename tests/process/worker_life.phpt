--TEST--
GWorker: the steps of its life
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GForkManager\{GForkManager, GWorker};
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/helpers.inc';

class Steps extends GWorker
{
    public function __construct()
    {
        echo 'construct ', json_encode([isset($this->smngr), isset($this->root_sock)]), "\n";
    }

    public function setSocketManager(GSocketManager $smgr, $sock): void
    {
        echo 'set, with ', count($smgr->getSockets()), " sockets\n";
        parent::setSocketManager($smgr, $sock);
    }

    public function onConnect($sock)
    {
        echo 'connect ', json_encode([$sock === $this->root_sock, count($this->smngr->getSockets())]), "\n";
    }

    public function run()
    {
        echo 'run ', json_encode(Fiber::getCurrent()), "\n";
        $this->smngr->send($this->root_sock, 'reply');
        return 5;
    }

    public function onDisconnect($sock)
    {
        echo 'disconnect ', json_encode($sock === $this->root_sock), "\n";
        show('new socket', fn () => $this->smngr->createServerSocket('127.0.0.1'));
    }

    public function __destruct()
    {
        echo "destruct\n";
    }
}

$manager = report(new GForkManager(1));
$manager->add(Steps::class);
try {
    $manager->wait(3600);
} finally {
    echo "only the parent gets here\n";
}
?>
--EXPECTF--
construct [false,false]
set, with 0 sockets
connect [true,1]
run null
disconnect true
new socket: LogicException: %s
destruct
sent reply, code 0
only the parent gets here
