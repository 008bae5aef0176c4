--TEST--
GFactoryWorker only stores its arguments, and builds a new worker on each call
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GForkManager\{GFactoryWorker, GWorker};
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/helpers.inc';

class Pair extends GWorker
{
    public function __construct(public int $a, public int $b = 0, public int $c = 0)
    {
        echo "constructed\n";
    }

    public function run()
    {
        return [isset($this->smngr), isset($this->root_sock), $this->onIdle(), $this->onReceive(1, 2)];
    }
}

$factory = new GFactoryWorker(Pair::class, 1, c: 3);
echo "stored\n";
show('instance', $factory->getInstance(...));
show('same', fn () => $factory->getInstance() === (clone $factory)->getInstance());

$worker = $factory->getInstance();
show('before', $worker->run(...));
$worker->setSocketManager(smgr: new GSocketManager(), sock: STDIN);
show('after', $worker->run(...));
foreach ([GWorker::class, stdClass::class, 'Missing', Pair::class] as $class) {
    $factory = new GFactoryWorker($class);
    show('bad', $factory->getInstance(...));
}
?>
--EXPECTF--
stored
constructed
instance: {"a":1,"b":0,"c":3}
constructed
constructed
same: false
constructed
before: [false,false,null,null]
after: [true,true,null,null]
bad: InvalidArgumentException: "GaragLib\GForkManager\GWorker" is not a subclass of GaragLib\GForkManager\GWorker
bad: InvalidArgumentException: "stdClass" is not a subclass of GaragLib\GForkManager\GWorker
bad: InvalidArgumentException: "Missing" is not a subclass of GaragLib\GForkManager\GWorker
bad: ArgumentCountError: %s
