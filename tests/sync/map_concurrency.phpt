--TEST--
map(): runs exactly $concurrency jobs at once, 100 by default, and pulls an item only when it can start
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

foreach ([[1], [7], []] as $concurrency) {
    $pulled = $ended = $running = $mostRunning = $mostAhead = 0;
    $items = function () use (&$pulled, &$ended, &$mostAhead) {
        for ($i = 0; $i < 300; $i++) {
            $mostAhead = max($mostAhead, ++$pulled - $ended);
            yield $i;
        }
    };
    $results = GAsync::map($items(), function (int $i) use (&$running, &$mostRunning, &$ended) {
        $mostRunning = max($mostRunning, ++$running);
        settle($i % 3 + 1);
        $running--;
        $ended++;
        return $i;
    }, ...$concurrency);
    echo json_encode([$mostRunning, $mostAhead, $results === range(0, 299)]), "\n";
}
?>
--EXPECT--
[1,1,true]
[7,7,true]
[100,100,true]
