--TEST--
GStreamMulti: uninitialised, cloned, forged or holding itself is no crash
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GStream, GStreamMulti};

require __DIR__ . '/helpers.inc';

$bare = (new ReflectionClass(GStreamMulti::class))->newInstanceWithoutConstructor();
attempt('uninitialised', $bare->getResult(...));

$copy = clone $bare;
$bare->addGStream($bare);
attempt('its own member', $bare->hasResult(...));
attempt('the clone is independent', $copy->hasResult(...));

$forged = serialize(new GStreamMulti(fopen('php://memory', 'r')));
attempt('forged member', unserialize(str_replace('a:0:{}', 'a:1:{i:0;i:7;}', $forged))->hasResult(...));
attempt('forged list', fn () => unserialize(str_replace('a:0:{}', 'i:7;', $forged)));

$copy->addGStream(new class ($copy) extends GStream {
    public function __construct(private GStreamMulti $multi)
    {
    }

    public function hasResult(): bool
    {
        $this->multi->addGStream(new GStream());
        throw new DomainException();
    }
});
attempt('a member throws', $copy->getResult(...));
?>
--EXPECT--
uninitialised: LogicException
its own member: LogicException
the clone is independent: false
forged member: TypeError
forged list: TypeError
a member throws: DomainException
