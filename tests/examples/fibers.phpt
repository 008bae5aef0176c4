--TEST--
examples/fibers.php copies a file, reports bad input, and leaves no temporary file
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

$directory = sys_get_temp_dir() . '/' . uniqid('gasync-example-');
mkdir($directory);
putenv("TMPDIR=$directory");
file_put_contents("$directory/input", 'abc');

run_example('fibers');
run_example('fibers', "$directory/input");
run_example('fibers', "$directory/missing");
run_example('fibers', $directory);
run_example('fibers', 'one', 'two');

unlink("$directory/input");
var_dump(rmdir($directory));
?>
--EXPECTF--
Copied 1048576 bytes with the %s driver
SHA-256 matches: %x
The 1 ms timer ticked %d times meanwhile
exit 0
Copied 3 bytes with the %s driver
SHA-256 matches: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad
The 1 ms timer ticked %d times meanwhile
exit 0
stderr: Copy failed: %sNo such file or directory
exit 1
stderr: Copy failed: %sIs a directory
exit 1
stderr: Usage: fibers.php [FILE]
exit 2
bool(true)
