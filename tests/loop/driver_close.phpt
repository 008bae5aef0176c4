--TEST--
GDriver::close(): on any driver object, copies included, it leaves the loop working
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GAsync\GDriver\GDriver;

require __DIR__ . '/helpers.inc';

[$socket, $peer] = socket_pair();
GAsync::fread($socket, 10, var_dump(...));
GAsync::runOnce(0, 0);

$own = GAsync::getDriver();
$descriptors = descriptors();
$copies = [
    GDriver::getDriver($own->getName()),
    clone $own,
    unserialize(serialize($own)),
    (new ReflectionClass($own))->newInstanceWithoutConstructor(),
];
foreach ($copies as $copy) {
    $copy->close();
    echo json_encode([$copy->getName() === $own->getName(), descriptors() === $descriptors]), "\n";
}

$own->close();
$own->close();
fwrite($peer, 'data');
GAsync::run(3600);
?>
--EXPECT--
[true,true]
[true,true]
[true,true]
[true,true]
string(4) "data"
