--TEST--
GWorker: its own temporary files are removed, and its own filters flushed
--EXTENSIONS--
gasync
zlib
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$file = tmpfile();
$path = stream_get_meta_data($file)['uri'];
foreach ([fn () => null, fn () => throw new Exception(), fn () => exit, fatal_error(...)] as $ending) {
    $manager = start_job(function () use ($path, $ending) {
        $GLOBALS['temporary'] = tmpfile();
        $GLOBALS['packed'] = fopen($path, 'w');
        stream_filter_append($GLOBALS['packed'], 'zlib.deflate');
        fwrite($GLOBALS['packed'], stream_get_meta_data($GLOBALS['temporary'])['uri']);
        $ending();
    });
    $manager->setCallback('exit', null);
    $manager->wait(3600);
    $temporary = gzinflate(file_get_contents($path));
    show('written, left', fn () => [dirname($temporary) === dirname($path), file_exists($temporary)]);
}
?>
--EXPECT--
written, left: [true,false]
written, left: [true,false]
written, left: [true,false]
written, left: [true,false]
