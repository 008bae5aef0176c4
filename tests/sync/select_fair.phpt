--TEST--
Channel::select(): a busy channel starves no other
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Channel;

$channels = ['a' => new Channel(9), 'b' => new Channel(9), 'c' => new Channel(9)];
foreach (str_split('aaaaabbc') as $name) {
    $channels[$name]->send(1);
}
echo implode(array_map(fn () => Channel::select($channels)[0], range(1, 8))), "\n";
?>
--EXPECT--
abcabaaa
