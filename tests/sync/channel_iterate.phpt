--TEST--
Channel: foreach runs until closed and empty, and leaving it takes no further value
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channel = new Channel(10);
array_map($channel->send(...), ['a', null, 'c', 'd']);
foreach ($channel as $key => $value) {
    echo json_encode([$key, $value]), "\n";
    if ($value === null) {
        break;
    }
}
GAsync::async(fn () => $channel->send('e') ?? $channel->close());
attempt(fn () => iterator_to_array($channel->getIterator()));
attempt(function () use ($channel) {
    foreach ($channel as &$value) {
    }
});
?>
--EXPECT--
[0,"a"]
[1,null]
["c","d","e"]
Error: A Channel cannot be iterated by reference
