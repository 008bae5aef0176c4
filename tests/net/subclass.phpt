--TEST--
GSocketManager: a subclass with properties uses its own methods as handlers, and is collected afterwards
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

class Server extends GSocketManager
{
    private string $prefix = 'got ';

    public function __construct()
    {
        parent::__construct(timeout: null);
        $this->setOnReceiveCallback([$this, 'answer']);
    }

    public function __destruct()
    {
        echo "destroyed\n";
    }

    private function answer($socket): void
    {
        $this->send($socket, $this->prefix . $this->read($socket));
        $this->close($socket);
    }
}

[, $peer] = adopt(new Server());
gc_collect_cycles();
fwrite($peer, 'it');
GAsync::run(3600);
echo drain($peer), "\n";
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
got it
destroyed
end
