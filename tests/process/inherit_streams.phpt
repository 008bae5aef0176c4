--TEST--
A worker leaves the parent's temporary files, filters, wrappers and subprocesses alone
--EXTENSIONS--
gasync
zlib
--FILE--
<?php
require __DIR__ . '/helpers.inc';

class Wrapper
{
    public $context;

    public function __call(string $name, array $arguments): bool
    {
        echo "$name\n";
        return true;
    }
}

stream_wrapper_register('loud', Wrapper::class);
$wrapped = fopen('loud://', 'w');
$temporary = tmpfile();
$path = stream_get_meta_data($temporary)['uri'];
$packed = fopen($path, 'w');
stream_filter_append($packed, 'zlib.deflate');
fwrite($packed, 'before ');
$process = proc_open(['cat'], [['pipe', 'r'], ['pipe', 'w']], $pipes);

foreach ([fn () => null, fatal_error(...)] as $ending) {
    run_job(function () use ($ending) {
        unset($GLOBALS['wrapped'], $GLOBALS['temporary'], $GLOBALS['packed'], $GLOBALS['process'], $GLOBALS['pipes']);
        $ending();
    });
}

fwrite($packed, 'after');
fclose($packed);
echo gzinflate(file_get_contents($path)), "\n";
fwrite($pipes[0], "cat is there\n");
echo fgets($pipes[1]);
?>
--EXPECT--
stream_open
code 0
code 255
before after
cat is there
stream_close
