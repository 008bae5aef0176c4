--TEST--
Host names: a name without addresses fails through the error event, and one known to be bad at once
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

$dns = new DnsServer(['empty.test' => []]);
$manager = loud_manager();
foreach ([['missing.test', 'tcp'], ['empty.test', 'tcp'], ['missing.test', 'udp']] as [$name, $type]) {
    $manager->send($manager->createClientSocket($name, 80, $type), 'dropped');
    until(fn () => !$manager->getSockets());
}
attempt('connect', fn () => GAsync::connect('missing.test:80'), 'not found');
attempt('.invalid', fn () => $manager->createClientSocket('host.invalid', 80), 'not found');
attempt('sockets', $manager->getSockets(...));
?>
--EXPECTF--
error RuntimeException: Cannot connect to missing.test:80: Domain name not found
disconnect
error RuntimeException: Cannot connect to empty.test:80: %s
disconnect
error RuntimeException: Cannot connect to missing.test:80: Domain name not found
disconnect
connect: RuntimeException
.invalid: RuntimeException
sockets: []
