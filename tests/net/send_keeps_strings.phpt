--TEST--
GSocketManager: joining queued pieces leaves the caller's strings alone
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
$text = str_repeat('ab', 2);
foreach ([$text, $text, 'literal', $text] as $piece) {
    $manager->send($socket, $piece);
}
var_dump($manager->getQueuedBytes($socket), drain($peer));
settle();
var_dump($manager->getQueuedBytes($socket), drain($peer), $text);
?>
--EXPECT--
int(19)
string(0) ""
int(0)
string(19) "ababababliteralabab"
string(4) "abab"
