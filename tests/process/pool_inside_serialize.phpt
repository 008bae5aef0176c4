--TEST--
ProcessPool: a call from inside serialize() or unserialize() shares no state with it
--EXTENSIONS--
gasync
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;

require __DIR__ . '/helpers.inc';

class Remote implements Serializable
{
    public function serialize(): string
    {
        return json_encode($GLOBALS['pool']($GLOBALS['shared'], $GLOBALS['shared']));
    }

    public function unserialize(string $data): void
    {
        echo $data, ' ', $this->serialize(), "\n";
    }
}

$pool = new ProcessPool(fn ($a, $b) => [$a, $b, $a === $b], 1);
$shared = (object) ['n' => 1];
$other = new stdClass();
$copy = unserialize(serialize([$shared, new Remote(), $other, $other]));
show('outer', fn () => [$copy[0], $copy[2] === $copy[3]]);
?>
--EXPECT--
[{"n":1},{"n":1},true] [{"n":1},{"n":1},true]
outer: [{"n":1},true]
