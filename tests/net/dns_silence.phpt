--TEST--
Host names: a lookup that gets no answer ends at the deadline or when abandoned, and leaks nothing
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_cares();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/dns.inc';

$dns = new DnsServer(['silent.test' => null]);
$manager = loud_manager();
settle();
$before = descriptors();

$manager->createClientSocket('silent.test', 80, 'tcp', 0.02);
until(fn () => !$manager->getSockets());
attempt('connect', fn () => GAsync::timeout(0.02, fn () => GAsync::connect('silent.test:80')));
foreach ([$manager->close(...), $manager->delSocket(...), fclose(...)] as $close) {
    $socket = $manager->createClientSocket('silent.test', 80);
    settle();
    $close($socket);
    settle();
}
$manager->send($socket = serve($manager, 'udp')[0], 'x', 'silent.test:80');
settle();
$manager->delSocket($socket);
check('asked', $dns->queries >= 6);
check('no descriptor is left', descriptors() === $before);

$manager->createClientSocket('silent.test', 80);
GAsync::init();
GAsync::run(3600);
$manager->createClientSocket('silent.test', 80);
echo "the script ends during a lookup\n";
?>
--EXPECT--
error RuntimeException: Cannot connect to silent.test:80: Connection timed out
disconnect
connect: TimeoutException
disconnect
asked
no descriptor is left
the script ends during a lookup
