--TEST--
Loop: streams that were ready when a watcher threw are served by the next run
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$pairs = [readable_socket(), readable_socket(), readable_socket()];
foreach ([...array_column($pairs, 0), fopen('php://memory', 'r'), fopen('php://memory', 'r')] as $stream) {
    GAsync::addStream($stream, GAsync::STREAM_READ, new Watcher(function ($stream) {
        GAsync::removeStream($stream);
        throw new DomainException();
    }));
}
for ($run = 1; $run <= 6; $run++) {
    attempt("run $run", fn () => GAsync::run(3600));
}
?>
--EXPECT--
run 1: DomainException
run 2: DomainException
run 3: DomainException
run 4: DomainException
run 5: DomainException
run 6: null
