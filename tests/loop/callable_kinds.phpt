--TEST--
Loop: every kind of callable is kept for later, with its object
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GFiber, GTimer};

class Target
{
    public function __invoke()
    {
        echo 'invoke ';
    }

    public function method()
    {
        echo 'method ';
    }

    public static function named()
    {
        echo static::class, ' ';
    }

    public function __call($name, $arguments)
    {
        echo "$name ";
    }

    public static function __callStatic($name, $arguments)
    {
        echo "$name ";
    }
}

class Child extends Target
{
}

function plain()
{
    echo "function\n";
}

$users = [
    GAsync::defer(...),
    GAsync::async(...),
    fn ($callable) => GAsync::usleep(0, $callable),
    fn ($callable) => new GTimer(0, false, $callable),
    fn ($callable) => (new GFiber($callable))->resume(),
];
foreach ($users as $use) {
    $use(new Target());
    $use([new Target(), 'method']);
    $use('Child::named');
    $use([new Target(), 'magic']);
    $use([Target::class, 'staticMagic']);
    $use('plain');
    GAsync::run();
}
?>
--EXPECT--
invoke method Child magic staticMagic function
invoke method Child magic staticMagic function
invoke method Child magic staticMagic function
invoke method Child magic staticMagic function
invoke method Child magic staticMagic function
