--TEST--
GAsync::connect(): malformed addresses and failures leak no descriptor
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

[$bound, $port] = refusing_port();
attempt('refused', fn () => GAsync::connect("127.0.0.1:$port"), 'refused');
$before = descriptors();
foreach (['', '127.0.0.1', 'tcp://:1', '127.0.0.1:65536', 'bad://127.0.0.1:1', 'unix://', "unix://a\0b"] as $text) {
    attempt(json_encode($text, JSON_UNESCAPED_SLASHES), fn () => GAsync::connect($text));
}
attempt('refused', fn () => GAsync::connect("tcp://127.0.0.1:$port"), "127.0.0.1:$port");
attempt('missing', fn () => GAsync::connect('unix://' . __DIR__ . '/missing'));
attempt('long', fn () => GAsync::connect('unix://' . str_repeat('x', 200)), 'too long');
check('no descriptor is left', descriptors() === $before);
?>
--EXPECT--
refused: RuntimeException
"": InvalidArgumentException
"127.0.0.1": InvalidArgumentException
"tcp://:1": InvalidArgumentException
"127.0.0.1:65536": InvalidArgumentException
"bad://127.0.0.1:1": InvalidArgumentException
"unix://": InvalidArgumentException
"unix://a\u0000b": InvalidArgumentException
refused: RuntimeException
missing: RuntimeException
long: RuntimeException
no descriptor is left
