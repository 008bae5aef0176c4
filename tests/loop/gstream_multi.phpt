--TEST--
GStreamMulti: has a result when every member has, and takes them all
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream, GStreamMulti};

require __DIR__ . '/helpers.inc';

class Member extends GStream
{
    public function __construct(public mixed $result = null)
    {
    }
}

$closed = fopen('php://memory', 'r');
fclose($closed);
attempt('closed stream', fn () => new GStreamMulti($closed));
attempt('no stream', fn () => new GStreamMulti(null));

foreach ([false, true] as $returnAll) {
    $multi = new GStreamMulti(stream: fopen('php://memory', 'r'), returnAll: $returnAll);
    attempt('empty', $multi->hasResult(...));
    $multi->addGStream($first = new Member('a'));
    $multi->addGStream(gstream: $second = new Member());
    attempt('one missing', $multi->getResult(...));
    $second->result = 'b';
    attempt('complete', fn () => [$multi->hasResult(), $multi->getResult(), $first->result, $second->result]);
}
GAsync::run(3600);
?>
--EXPECT--
closed stream: InvalidArgumentException
no stream: InvalidArgumentException
empty: false
one missing: LogicException
complete: [true,"a",null,null]
empty: false
one missing: LogicException
complete: [true,["a","b"],null,null]
