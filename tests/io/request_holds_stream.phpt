--TEST--
Requests: hold their stream until they end, and no longer
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
GAsync::fread($socket, 10, var_dump(...));
unset($socket);
fwrite($peer, 'data');
GAsync::run(3600);
var_dump(fread($peer, 1), feof($peer));

GAsync::fwrite(Wrapper::open(close: say('closed')), 'data', var_dump(...));
GAsync::run(3600);
echo "end\n";
?>
--EXPECT--
string(4) "data"
string(0) ""
bool(true)
int(4)
closed
end
