--TEST--
GAsync::fopen(): opens inside the call, and delivers a non-blocking stream through the queue
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$file = tmpfile();
$path = stream_get_meta_data($file)['uri'];
run_task(function () use ($path) {
    GAsync::defer(say('other work'));
    $stream = GAsync::fopen(filename: $path, mode: 'w');
    attempt('blocked', fn () => stream_get_meta_data($stream)['blocked']);
    fwrite($stream, 'content');

    set_include_path(dirname($path));
    echo fread(GAsync::fopen(basename($path), 'r', use_include_path: true), 10), "\n";
});

$context = Wrapper::context(open: fn () => (bool) print("opened\n"));
var_dump(GAsync::fopen('test://', 'r', context: $context, callback: fn ($stream) => print(fread($stream, 4) . "\n")));
GAsync::run();
?>
--EXPECT--
other work
blocked: false
content
opened
NULL
data
