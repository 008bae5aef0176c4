--TEST--
GStreamMulti: two tasks may ask while a member waits, and so may var_dump()
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream, GStreamMulti};

require __DIR__ . '/helpers.inc';

class Slow extends GStream
{
    public function hasResult(): bool
    {
        return is_float(GAsync::usleep(0));
    }
}

$multi = new GStreamMulti(fopen('php://memory', 'r'));
$multi->addGStream(new Slow());
GAsync::async(fn () => attempt('first', $multi->hasResult(...)));
GAsync::async(fn () => attempt('second', $multi->hasResult(...)));
GAsync::run();

class Described extends GStreamMulti
{
    public function __debugInfo(): array
    {
        return ['ready' => $this->hasResult()];
    }
}
var_dump(new Described(fopen('php://memory', 'r')));
?>
--EXPECTF--
first: true
second: true
object(Described)#%d (1) {
  ["ready"]=>
  bool(false)
}
