--TEST--
GDriver: exact signatures, and an override that returns self
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/reflection.inc';

describe('GaragLib\GAsync\GDriver\GDriver');
foreach (['GStream', 'GEPOLL', 'GEV', 'GEVENT'] as $name) {
    describe("GaragLib\\GAsync\\GDriver\\$name", ['getName']);
}

class OwnDriver extends GaragLib\GAsync\GDriver\GStream
{
    public static function getDriver(?string $name = null): self
    {
        return new self();
    }
}
echo OwnDriver::getDriver()->getName(), "\n";
?>
--EXPECT--
abstract class GaragLib\GAsync\GDriver\GDriver
  static getDriver(?string $name = null): GDriver\GDriver
  abstract getName(): string
  static isPollable($stream): bool
  close(): void
class GaragLib\GAsync\GDriver\GStream extends GaragLib\GAsync\GDriver\GDriver
  getName(): string
class GaragLib\GAsync\GDriver\GEPOLL extends GaragLib\GAsync\GDriver\GDriver
  getName(): string
class GaragLib\GAsync\GDriver\GEV extends GaragLib\GAsync\GDriver\GDriver
  getName(): string
class GaragLib\GAsync\GDriver\GEVENT extends GaragLib\GAsync\GDriver\GDriver
  getName(): string
GStream
