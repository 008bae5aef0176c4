--TEST--
examples/pipeline.php counts words across chunk boundaries, and stops when a stage fails
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

$file = tmpfile();
$path = stream_get_meta_data($file)['uri'];
fwrite($file, str_repeat("The cat saw the other cat by the door\n", 2000) . 'cat');

run_example('pipeline', $path);
run_example('pipeline', "$path.missing");
?>
--EXPECTF--
18001 words, 6 different
  6000 the
  4001 cat
  2000 by
  2000 door
  2000 other
exit 0
stderr: Counting failed: %sNo such file or directory
exit 1
