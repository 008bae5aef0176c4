--TEST--
GStream: getResult() takes the result, and the hooks do nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GStream;

require __DIR__ . '/helpers.inc';

class Holder extends GStream
{
    public function set(mixed $value): void
    {
        $this->result = $value;
    }

    public function forget(): void
    {
        unset($this->result);
    }
}

$holder = new Holder();
attempt('hooks', fn () => [$holder->dispatch(), $holder->dispatch(type: 1), $holder->idle()]);
foreach ([null, false, 0, ['list']] as $value) {
    $holder->set($value);
    attempt('result', fn () => [$holder->hasResult(), $holder->getResult(), $holder->hasResult()]);
}

$holder->set('kept');
attempt('copies', fn () => [(clone $holder)->getResult(), unserialize(serialize($holder))->getResult()]);
attempt('original', $holder->getResult(...));
$holder->forget();
attempt('unset', fn () => [$holder->hasResult(), $holder->getResult()]);
?>
--EXPECT--
hooks: [false,false,null]
result: [false,null,false]
result: [true,false,false]
result: [true,0,false]
result: [true,["list"],false]
copies: ["kept","kept"]
original: "kept"
unset: [false,null]
