--TEST--
serialize() and unserialize() keep their back-references while other tasks use them
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

final class Slow
{
    public function __construct(public string $name, public object $one, public object $two)
    {
    }

    public function __serialize(): array
    {
        settle(strlen($this->name));
        return get_object_vars($this);
    }

    public function __unserialize(array $data): void
    {
        settle(strlen($data['name']));
        ['name' => $this->name, 'one' => $this->one, 'two' => $this->two] = $data;
    }
}

// An autoloader runs under the lock that makes a nested call start afresh.
spl_autoload_register(fn (string $class) => settle(3) ?? eval("class $class {}"));
$roundTrip = function (string $name) {
    $shared = unserialize(sprintf('a:2:{i:0;O:%d:"%s":0:{}i:1;r:2;}', strlen($name), $name));
    $text = serialize([new Slow($name, ...$shared), $shared[0]]);
    [$copy, $third] = unserialize($text);
    $intact = $copy->one === $copy->two && $copy->one === $third && $third instanceof $name;
    return $intact ? $copy->name : 'mixed';
};
attempt(fn () => GAsync::map(['A', 'Bbbbb', 'Ccc'], $roundTrip));
echo serialize([$object = new stdClass(), $object]), "\n";
?>
--EXPECT--
["A","Bbbbb","Ccc"]
a:2:{i:0;O:8:"stdClass":0:{}i:1;r:2;}
