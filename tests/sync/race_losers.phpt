--TEST--
race() and any(): a loser's own failure is discarded, and a failure of its clean-up is thrown
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

foreach ([GAsync::race(...), GAsync::any(...)] as $combinator) {
    $channel = new Channel();
    attempt(fn () => $combinator([
        fn () => throw new Exception($channel->receive()),
        fn () => $channel->send('own failure') ?? 'winner',
    ]));
    attempt(fn () => $combinator([
        function () {
            try {
                forever();
            } finally {
                throw new Exception('clean-up');
            }
        },
        fn () => 'winner',
    ]));
}
GAsync::run();
?>
--EXPECT--
"winner"
Exception: clean-up
"winner"
Exception: clean-up
